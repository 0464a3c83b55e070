import { quoted, type GearRow } from '../../import/found';
import type { Campaign } from '../../rules/state/campaign';
import { holderName } from '../../rules/gear/items';
import { ownerOf } from '../../rules/gear/owners';
import { listedFor } from '../../rules/play/party/import-commands';
import type { Stack } from '../../rules/play/party/arrival';
import { travellers } from '../../rules/party/members';
import { countOf, takeStock, type Tally } from '../../rules/play/party/stocktaking';
import { best } from '../../rules/basics/sums';
import { cacheName, number, plainWords, someOf } from '../../rules/basics/words';
import { present, type Option } from '../parts';
import { refuse } from '../../rules/basics/refusal';
import type { Group } from '../../rules/state/group';
import { gearSummary, type GearSummary } from './gear-summary';

/** Past this many, owners whom nobody knows are asked about together. */
const MAX_STRANGERS = 20;
const PARTY = /^((the )?(party|group)( (gear|loot|stash))?|shared|communal|everyone)$/;

/** A holder's id, or the place of a character in the same import. */
export type Recipient = string | number;

/** With no `owner` it belongs to the member who takes it, and with null to the party. */
type Row = Stack & { owner?: Recipient | null };

export interface GearList {
  owner: string;
  gear: Row[];
  summary: GearSummary;
  to: Recipient | null;
  /** Why `to` is a guess. */
  doubt: string | null;
  /** The holders who have some of these things already. */
  stocked: string[];
  /** What setting the counts does to those things, if it goes to `to`. */
  recounts: string[];
}

type Recipients = readonly Option<Recipient>[];

/** The exact name, or else the same but for case, accents and punctuation, or else a first name that only one has. */
function recipientCalled(recipients: Recipients, name: string): Option<Recipient> | undefined {
  const words = plainWords(name);
  const called = (one: string): Option<Recipient> | undefined =>
    recipients.find(({ label }) => label === one) ??
    recipients.find(({ label }) => words && plainWords(label) === plainWords(one));
  const byFirstName = recipients.filter(({ label }) => plainWords(label).startsWith(`${words} `));
  return called(name) ?? called(cacheName(name)) ?? (byFirstName.length === 1 ? byFirstName[0] : undefined);
}

function recountsOf(c: Campaign, tallies: readonly Tally[]): string[] {
  const counts = tallies.flatMap(({ name, rows, had }) => {
    const [from, to] = [had, rows].map((stacks) => number(countOf(stacks), 2));
    return had.length && from !== to ? `${name} ${from} to ${to}` : [];
  });
  const moved = tallies.flatMap(({ name, holder, had, rows }) => {
    const away = had.find((item) => item.holder !== holder);
    return away && countOf(rows) ? `${name} (${holderName(c, away.holder)})` : [];
  });
  return present([
    counts.length > 0 && `Changes: ${someOf(counts, 8)}.`,
    moved.length > 0 && `Counted where it is now, and not added again: ${someOf(moved, 8)}.`,
  ]);
}

/** Whoever owns, or else holds, each of the campaign's stacks that has a listed name. */
function keepersOf(c: Campaign, gear: readonly Row[]): string[] {
  const names = new Set(gear.map(({ ware }) => ware.name));
  return c.items.filter(({ name }) => names.has(name)).map((item) => ownerOf(c, item) ?? item.holder);
}

/** For rows that name nobody known: the member who owns most of them, as after an earlier import, or else the first. */
function likelyTaker(c: Campaign, g: Group, gear: readonly Row[], recipients: Recipients): Recipient | null {
  const keepers = keepersOf(c, gear);
  const owned = ({ value }: Option<Recipient>): number => keepers.filter((id) => id === value).length;
  const keeper = best(recipients, owned);
  if (keeper && owned(keeper) > gear.length / 2) return keeper.value;
  return travellers(c, g)[0]?.id ?? recipients.find(({ value }) => typeof value === 'number')?.value ?? g.at;
}

function doubtAbout(key: Option<Recipient> | string, recipients: Recipients): string | null {
  if (typeof key !== 'string') {
    const hasNamesake = recipients.some(({ label }) => label === `${key.label} (2)`);
    return hasNamesake ? `More than one is called ${quoted(key.label)}. Check who takes it.` : null;
  }
  if (PARTY.test(plainWords(key))) return 'These are the party’s. Check who carries them.';
  const cause = key
    ? `Nobody here is called ${quoted(key)}.`
    : 'These rows have no owner whom Coldtrail knows.';
  return `${cause} Check who takes it.`;
}

/** The rows by who is to carry them. */
function byCarrier(rows: readonly GearRow[], recipients: Recipients): Map<Option<Recipient> | string, Row[]> {
  const names = [...new Set(rows.flatMap(({ owner, holder }) => (holder ? [owner, holder] : owner)))];
  if (names.length > recipients.length + MAX_STRANGERS * 10)
    refuse(`The gear has ${names.length} different owners. Check that the right column is headed “Owner”.`);
  const known = new Map(names.map((name) => [name, name ? recipientCalled(recipients, name) : undefined]));
  const lumped = [...known.values()].filter((found) => !found).length > MAX_STRANGERS;
  const groups = new Map<Option<Recipient> | string, Row[]>();
  for (const { owner, holder, ...stack } of rows) {
    const key = known.get(holder ?? owner) ?? (lumped ? '' : (holder ?? owner));
    const isParty = !known.get(owner) && PARTY.test(plainWords(owner));
    const row = holder || isParty ? { ...stack, owner: known.get(owner)?.value ?? null } : stack;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

export function listsOf(c: Campaign, g: Group, rows: readonly GearRow[], recipients: Recipients): GearList[] {
  const lists = [...byCarrier(rows, recipients)].map(([key, gear]) => ({
    gear,
    owner: typeof key === 'string' ? key : key.label,
    to: typeof key === 'string' ? likelyTaker(c, g, gear, recipients) : key.value,
    doubt: doubtAbout(key, recipients),
  }));
  const tallies = takeStock(
    c,
    lists.flatMap(({ to, gear }) =>
      to === null ? [] : listedFor(c, { to, gear }, (place) => `newcomer ${place}`),
    ),
  );
  return lists.map((list) => {
    const names = new Set(list.gear.map(({ ware }) => ware.name));
    const own = tallies.filter(
      ({ holder, name, had }) => holder === list.to && names.has(name) && had.length,
    );
    return {
      ...list,
      summary: gearSummary(list.gear.filter(({ count }) => count)),
      stocked: [...new Set([...keepersOf(c, list.gear), ...own.map(({ holder }) => holder)])],
      recounts: recountsOf(c, own),
    };
  });
}
