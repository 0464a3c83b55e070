import type { Campaign } from '../../state/campaign';
import { addItem, CRUMB, sameWare } from '../../gear/items';
import { ownerOf, type Owner } from '../../gear/owners';
import type { Item } from '../../state/gear';
import { sum } from '../../basics/sums';
import type { Stack } from './arrival';

/** A row of a gear list. Its count can be 0. */
export interface Listed extends Stack {
  holder: string;
  /** A member, or null for the party. */
  owner: Owner;
}

/** All that a list says of one thing of one owner in one pack, and what the campaign has of it. */
export interface Tally {
  name: string;
  holder: string;
  owner: Owner;
  rows: Stack[];
  /** As much of each stack as the rows stand for, wherever play has put it. */
  had: Item[];
}

export const countOf = (stacks: readonly { count: number }[]): number => sum(stacks, ({ count }) => count);

function talliesOf(listed: readonly Listed[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { holder, owner, ware, count } of listed) {
    const key = `${holder} ${owner} ${ware.name}`;
    const tally = tallies.get(key) ?? { name: ware.name, holder, owner, rows: [], had: [] };
    tallies.set(key, tally).get(key)?.rows.push({ ware, count });
  }
  return [...tallies.values()];
}

/**
 * Matches a list to the campaign's items by name and owner. A member's things are theirs in any pack. The party's
 * things in another pack make up a shortfall, but a list that does not name that pack never takes from it.
 */
export function takeStock(c: Campaign, listed: readonly Listed[]): Tally[] {
  const tallies = talliesOf(listed);
  const [members, places] = [c.members, c.places].map((things) => new Set(things.map(({ id }) => id)));
  const spare = new Map<string, { item: Item; whose: Owner; left: number }[]>();
  for (const item of c.items) {
    const owner = ownerOf(c, item);
    const stack = { item, whose: owner && members?.has(owner) ? owner : null, left: item.count };
    if (!spare.get(item.name)?.push(stack)) spare.set(item.name, [stack]);
  }
  function claim(fits: (tally: Tally, item: Item, whose: Owner) => boolean, onlyShortfall = false): void {
    for (const tally of tallies)
      for (const stack of spare.get(tally.name) ?? []) {
        const count = Math.min(
          stack.left,
          onlyShortfall ? countOf(tally.rows) - countOf(tally.had) : Infinity,
        );
        if (count < CRUMB || !fits(tally, stack.item, stack.whose)) continue;
        tally.had.push({ ...stack.item, count });
        stack.left -= count;
      }
  }
  claim(({ holder, owner }, item, whose) => whose === owner && item.holder === holder);
  claim(({ owner }, _, whose) => !!owner && whose === owner, true);
  claim(({ owner }, _, whose) => !!owner && whose === owner);
  claim(({ holder, had }, item, whose) => !had.length && !whose && item.holder === holder);
  claim(({ holder, owner }, item, whose) => {
    if (whose || places?.has(holder) || places?.has(item.holder)) return false;
    // What was loaded on a sled before owners were recorded may be anyone's.
    return !owner || (item.owner === undefined && !members?.has(item.holder));
  }, true);
  return tallies;
}

function isUnchanged({ rows, had }: Tally): boolean {
  const [first] = rows;
  const isAlike = [...rows.map(({ ware }) => ware), ...had].every(
    (ware) => first && sameWare(ware, first.ware),
  );
  return isAlike && Math.abs(countOf(rows) - countOf(had)) < CRUMB;
}

/** Gives each thing the list's count and figures. What play has moved stays there, and the holder's pack takes the difference. */
export function restock(c: Campaign, tallies: readonly Tally[]): void {
  const changed = tallies.filter((tally) => !isUnchanged(tally));
  const taken = new Map<string, number>();
  for (const { id, count } of changed.flatMap(({ had }) => had)) taken.set(id, count + (taken.get(id) ?? 0));
  c.items = c.items.flatMap((item) => {
    if (!taken.has(item.id)) return item;
    const count = Math.round((item.count - (taken.get(item.id) ?? 0)) * 1e6) / 1e6;
    return count < CRUMB ? [] : { ...item, count };
  });
  for (const { holder, owner, rows, had } of changed) {
    const rooms = had
      .map((item) => ({ holder: item.holder, owner: ownerOf(c, item), count: item.count }))
      .sort((one, other) => Number(one.holder === holder) - Number(other.holder === holder));
    for (const { ware, count } of rows) {
      let left = count;
      for (const room of [...rooms, { holder, owner, count }]) {
        const share = Math.min(left, room.count);
        if (share >= CRUMB) addItem(c, room.holder, ware, share, room.owner);
        room.count -= share;
        left -= share;
      }
    }
  }
}
