import type { Campaign } from '../../state/campaign';
import { clockText } from '../../basics/calendar';
import { coinText, number } from '../../basics/words';
import type { HouseRules } from '../../state/house/schema';

export type SettingValue = string | number | boolean;

export interface Setting {
  /** Where it sits in the house rules, dotted. */
  path: string;
  /** It stands alone in the journal, so it names its row and column too. */
  label: string;
  kind: 'switch' | 'number' | 'time' | 'choice';
  choices?: { value: SettingValue; label: string }[];
  /** A price is kept in copper and typed in gold. A signed number can be below zero. */
  form?: 'price' | 'signed';
  /** Its place in its group's table. */
  cell?: { row: string; column: string };
  hint?: string;
  /** Left out for a setting that every campaign uses. */
  used?: (c: Campaign) => boolean;
  /** What is unwise, though allowed, about the way that it is set. */
  warning?: (c: Campaign) => string | null;
  /** For a switch that is kept as a record when on and as null when off: the record to start from. */
  whenOn?: object;
}

/** Settings by the name of the card that shows them. */
export type Groups = Record<string, Setting[]>;

type Make = (path: string, label: string, hint?: string) => Setting;

function maker(kind: Setting['kind'], form?: Setting['form']): Make {
  return (path, label, hint) => ({ path, label, kind, form, hint });
}
export const toggle = maker('switch');
export const time = maker('time');
export const figure = maker('number');
export const signedFigure = maker('number', 'signed');
export const price = maker('number', 'price');

export function choice(path: string, label: string, choices: [SettingValue, string][]): Setting {
  return { path, label, kind: 'choice', choices: choices.map(([value, name]) => ({ value, label: name })) };
}

export function when(used: Setting['used'], ...settings: Setting[]): Setting[] {
  return used
    ? settings.map((one) => ({ ...one, used: (c) => used(c) && (one.used?.(c) ?? true) }))
    : settings;
}

/** One row of a table, from settings that are labelled with their columns. */
export function tableRow(table: string, row: string, ...cells: Setting[]): Setting[] {
  return cells.map((one) => ({
    ...one,
    label: `${table}: ${row}, ${one.label}`,
    cell: { row, column: one.label },
  }));
}

export function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

export function partAt(house: HouseRules, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((part, key) => (part as Record<string, unknown> | null)?.[key], house);
}

/** Undefined inside a record that is switched off. */
export function valueAt(house: HouseRules, { path, whenOn }: Setting): SettingValue | undefined {
  const part = partAt(house, path);
  return whenOn ? part !== null : (part as SettingValue | undefined);
}

export function withPart(whole: unknown, [key, ...deeper]: string[], part: unknown): unknown {
  const record = whole as Record<string, unknown>;
  return key === undefined ? part : { ...record, [key]: withPart(record[key], deeper, part) };
}

export function valueText({ kind, form, choices }: Setting, value: SettingValue): string {
  if (kind === 'switch') return value ? 'on' : 'off';
  if (kind === 'time') return clockText(Number(value));
  if (kind === 'number') return form === 'price' ? coinText(Number(value)) : number(Number(value), 6);
  return choices?.find((one) => one.value === value)?.label ?? String(value);
}
