import type { BaseIssue } from 'valibot';
import { DENOMINATIONS } from '../state/gear';
import { coinText, thousands } from '../basics/words';

const PARTS: Partial<Record<string, string>> = {
  purse: 'the purse',
  componentsGp: 'the spell components',
  now: 'the clock',
  items: 'the gear',
  members: 'the party',
  places: 'the map',
  routes: 'the map',
  journey: 'the journey',
  camp: 'the camp',
  towns: 'the party’s business in town',
};

function isNamed(part: unknown): part is { name: string } {
  return typeof (part as { name?: unknown } | null)?.name === 'string';
}

function limitText(key: string, limit: number): string {
  if (key.endsWith('Cp')) return coinText(limit);
  const coin = DENOMINATIONS.find((one) => key === one);
  return `${thousands(limit)}${coin ? ` ${coin}` : ''}`;
}

/** Why a changed campaign fails its schema, by the name of what the change was made to. */
export function overflowText({ type, requirement, path }: BaseIssue<unknown>): string {
  const isOfAGroup = path?.[0].key === 'groups';
  const owner = path
    ?.slice(isOfAGroup ? 2 : 0)
    .map((step) => step.value)
    .findLast(isNamed);
  const what = owner?.name ?? PARTS[String(path?.[isOfAGroup ? 2 : 0]?.key)] ?? 'the campaign';
  return type === 'max_value' || type === 'max_length'
    ? `That would take ${what} past ${limitText(String(path?.at(-1)?.key), Number(requirement))}, which is the most that Coldtrail can keep.`
    : `That would leave ${what} in a state that cannot be saved.`;
}
