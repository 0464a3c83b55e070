import type { RuleId } from '../rules/basics/rule-titles';

/** What made a number, and which rule. */
export interface Why {
  title: string;
  lines: string[];
  rule: RuleId;
}

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export interface Badge {
  text: string;
  tone: Tone;
  icon?: 'dressed' | 'shield' | 'shelter' | 'wet' | 'cold' | 'down' | 'lost' | 'food' | 'load' | 'warning';
  why?: Why;
}

export interface Option<Value = string> {
  value: Value;
  label: string;
}

export function why(rule: RuleId, title: string, ...lines: (string | false | null | undefined | 0)[]): Why {
  return { rule, title, lines: lines.filter((line) => typeof line === 'string' && line !== '') as string[] };
}

export function optionsOf(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function optionsFrom<Key extends string>(labels: Record<Key, string>): Option<Key>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Key, label }));
}

/** For lists whose entries each depend on a condition. */
export function present<T>(things: (T | false | null | undefined)[]): T[] {
  return things.filter((thing): thing is T => thing !== false && thing !== null && thing !== undefined);
}
