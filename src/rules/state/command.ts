import type * as v from 'valibot';
import type { Campaign } from './campaign';
import type { Table } from './table';
import type { Group } from './group';

/** Something the DM does: one scratch copy, one transaction, one undo step. */
export interface CommandRule<Schema extends v.GenericSchema> {
  input: Schema;
  /** What Undo offers to take back. It sees the campaign as it was before the command. */
  label(c: Campaign, g: Group, input: v.InferOutput<Schema>): string;
  run(c: Campaign, g: Group, table: Table, input: v.InferOutput<Schema>): void;
}

export function command<Schema extends v.GenericSchema>(rule: CommandRule<Schema>): CommandRule<Schema> {
  return rule;
}
