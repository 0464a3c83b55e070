import { allot, rooms } from './loads';
import type { Campaign } from '../state/campaign';
import { sum } from '../basics/sums';
import { capitalised, pounds, firstOf } from '../basics/words';
import { CRUMB, holderName, itemById, moveItem, removeItem, itemWords } from '../gear/items';
import { isShared, ownerOf } from '../gear/owners';
import type { Item, Use } from '../state/gear';
import type { Table } from '../state/table';
import type { Group } from '../state/group';
import { say, type Words, textOf } from '../basics/sentences';

/** A holder that is going: it has died, is left out or behind, or is sold or removed. */
export interface Parting {
  who: { id: string; name: string };
  /** What it has to hand on, which can be part of a stack. */
  goods: readonly Item[];
  /** Who or where keeps what nobody takes. With null, that is lost for good. */
  keeper: string | null;
  /** It is where the party is not, so nobody can take anything. */
  isFar?: boolean;
}

export interface Move {
  item: Item;
  count: number;
  to: string | null;
}

/** Where not all can be taken, what keeps the party alive comes first. */
const DEAREST_FIRST: readonly Use[] = [
  'warm-clothing',
  'bedroll',
  'fur-tent',
  'canvas-tent',
  'dried-food',
  'fresh-food',
  'snowshoes',
  'firewood',
  'dog-food',
  'offal',
  'hay',
];

function rank({ countsAs }: Item): number {
  const index = DEAREST_FIRST.findIndex((use) => countsAs.includes(use));
  return index < 0 ? DEAREST_FIRST.length + Number(countsAs.includes('saddle')) : index;
}

/**
 * Where a load would go, among those who are with its holder. A member's own things go to them if they have room.
 * Unless it may `overload` them, nobody takes more than they carry at full speed, and the rest goes to the keeper.
 */
function proposeHandover(
  c: Campaign,
  g: Group,
  { who, goods, keeper, isFar }: Parting,
  overload: boolean,
): Move[] {
  const takers = isFar ? [] : rooms(c, g).filter(({ id }) => id !== who.id);
  return goods
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((item): Move[] => {
      const weight = item.count * item.pounds;
      const owner = takers.filter((room) => room.id === ownerOf(c, item) && room.pounds >= weight);
      const shares = allot(owner.length && !isShared(item) ? owner : takers, item, item.count, overload);
      const moves = [...shares].map(([to, count]) => ({ item, count, to }));
      const rest = item.count - sum(moves, (move) => move.count);
      return rest < CRUMB ? moves : [...moves, { item, count: rest, to: keeper }];
    });
}

function keeperText(c: Campaign, { who, keeper }: Parting): string {
  if (keeper === null) return 'gone for good';
  return keeper === who.id ? `left with ${who.name}` : `left in ${holderName(c, keeper)}`;
}

/** A line for each taker, and last what is not taken. */
function movesWords(c: Campaign, parting: Parting, moves: readonly Move[]): Words[] {
  const takers = [...new Set(moves.map(({ to }) => to))];
  return takers
    .sort((a, b) => Number(a === parting.keeper) - Number(b === parting.keeper))
    .map((to) => {
      const share = moves.filter((move) => move.to === to);
      const weight = { pounds: sum(share, ({ item, count }) => item.pounds * count) };
      const goods = firstOf(
        share.map(({ item, count }) => itemWords(item, count)),
        6,
      );
      return to === null || to === parting.keeper
        ? say`${capitalised(keeperText(c, parting))}, ${weight}: ${goods}.`
        : say`${holderName(c, to)} takes ${weight}: ${goods}.`;
    });
}

interface Way {
  value: string;
  label: string;
  moves: Move[];
}

/** What the DM may do with a load, the most sensible first. Nothing is lost for good unless they choose that. */
function waysWith(c: Campaign, g: Group, parting: Parting): [Way, ...Way[]] {
  const { goods, keeper } = parting;
  const isTaken = ({ to }: Move): boolean => to !== keeper;
  const [fitting = [], whole = []] = [false, true].map((overload) =>
    proposeHandover(c, g, parting, overload),
  );
  const none = goods.map((item) => ({ item, count: item.count, to: keeper }));
  const leave = { value: 'leave', label: `Take none: it is ${keeperText(c, parting)}`, moves: none };
  if (!whole.some(isTaken)) return [leave];
  if (fitting.every(isTaken))
    return [{ value: 'take', label: 'Hand it over as listed', moves: fitting }, leave];
  const all = { value: 'all', label: 'Take it all, and be overloaded', moves: whole };
  if (!fitting.some(isTaken)) return keeper === null ? [all, leave] : [leave, all];
  const some = { value: 'take', label: 'Take only what can be carried', moves: fitting };
  return keeper === null ? [all, some, leave] : [some, all, leave];
}

/** The one way that a load leaves a holder who is going. The DM sees the proposal first; with no table, it stands. */
export function handOn(c: Campaign, g: Group, table: Table | null, parting: Parting): Move[] {
  const { who, goods } = parting;
  if (!goods.length) return [];
  const ways = waysWith(c, g, parting);
  const weight = sum(goods, (item) => item.count * item.pounds);
  const [decided] =
    table?.decide([
      {
        rule: 'gear.load',
        who,
        title: 'Who takes the load',
        why: `${who.name} leaves ${pounds(weight)} to be carried. Anything can be moved again on Gear.`,
        note: movesWords(c, parting, ways[0].moves).map(textOf).join('\n'),
        choices: ways.map(({ value, label }) => ({ value, label })),
      },
    ]) ?? [];
  const { moves } = ways.find(({ value }) => value === decided?.choice) ?? ways[0];
  for (const { item, count, to } of moves) {
    if (to === null) removeItem(c, itemById(c, item.id), count);
    else if (to !== who.id) moveItem(c, itemById(c, item.id), count, to);
  }
  const lines = movesWords(c, parting, moves);
  const taken = sum(moves, ({ item, count, to }) => (to === parting.keeper ? 0 : item.pounds * count));
  const fate = moves.every(({ to }) => to === parting.keeper)
    ? `is ${keeperText(c, parting)}`
    : say`is handed over${moves.some(({ to }) => to === parting.keeper) ? say`, ${{ pounds: taken }} of it` : ''}`;
  table?.tell?.({
    kind: 'gear',
    rule: 'gear.load',
    details: lines,
    to: 'all',
    weight: 'notable',
    text: say`${who}’s load of ${{ pounds: weight }} ${fate}.`,
  });
  return moves;
}
