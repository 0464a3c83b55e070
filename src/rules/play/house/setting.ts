import { amountWords, type Words } from '../../basics/sentences';
import type { Condition, SettingValue } from '../../state/house/settings/declare';
import type { Setting } from '../../state/house/settings/pages';
import { clockText } from '../../basics/calendar';
import { coinText, number } from '../../basics/words';
import type { HouseRules } from '../../state/house/schema';

export function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

export function partAt(house: HouseRules, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((part, key) => (part as Record<string, unknown> | null)?.[key], house);
}

export function isMet(house: HouseRules, condition: Condition): boolean {
  return Object.entries(condition).some(([path, value]) => partAt(house, path) === value);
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

export function valueWords({ kind, form, choices, measure }: Setting, value: SettingValue): Words {
  if (measure) return amountWords(measure, Number(value));
  if (kind === 'switch') return value ? 'on' : 'off';
  if (kind === 'time') return clockText(Number(value));
  if (kind === 'number') return form === 'price' ? coinText(Number(value)) : number(Number(value), 6);
  return choices?.find((one) => one.value === value)?.label ?? String(value);
}
