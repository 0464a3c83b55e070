import * as v from 'valibot';
import { inOrder } from '../../rules/encounters/ranges';
import { at, numberAt } from '../json';
import type { FoundTable } from './found';
import { NewRows, type EncounterTable } from '../../rules/state/encounter-tables';
import { refuse } from '../../rules/basics/refusal';
import { plainly } from '../../rules/basics/fields';

const APP = 'coldtrail-table';
const FORMAT = 1;

const TableFile = v.object({ name: v.string(), dice: v.nullable(v.string()), rows: NewRows });

/** A row to a line, so that it can be read and edited by hand. */
export function tableFileText({ name, dice, rows }: EncounterTable): string {
  const opening = JSON.stringify({ app: APP, format: FORMAT, name, dice }).slice(0, -1);
  const lines = inOrder(rows).map((row) => JSON.stringify({ ...row, id: undefined }));
  return `${opening},"rows":[\n${lines.join(',\n')}\n]}\n`;
}

export function isOwnFile(data: unknown): boolean {
  return at(data, 'app') === APP;
}

export function readOwnFile(data: unknown): FoundTable {
  if ((numberAt(data, 'format') ?? 0) > FORMAT)
    refuse('It is from a newer Coldtrail. Update the app, then import it.');
  const parsed = v.safeParse(TableFile, data, { abortEarly: true, message: plainly });
  if (parsed.success) return { ...parsed.output, notes: [] };
  const [{ path = [], message }] = parsed.issues;
  const [part, index, ...rest] = path.map(({ key }) => key);
  const where = typeof index === 'number' ? `row ${index + 1}, “${rest.join('.')}”` : `“${String(part)}”`;
  refuse(`It is a Coldtrail table, but is damaged at ${where}. ${message}`);
}
