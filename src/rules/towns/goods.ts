import { rooms, stow } from '../animals/loads';
import type { Campaign } from '../state/campaign';
import { addItem, checkStack, sameWare, itemWords } from '../gear/items';
import { isShared, WORN, type Owner } from '../gear/owners';
import type { Item, Ware } from '../state/gear';
import { holds, stockOf } from '../gear/stock';
import { bandOf } from '../party/bands';
import { sum } from '../basics/sums';
import { TOWN_LIMIT, type Lot } from '../state/towns';
import { refuse } from '../basics/refusal';
import { animalsOnTrip } from '../party/roster';
import type { Group } from '../state/group';
import { type Sentence, say } from '../basics/sentences';

export function goodsWords(goods: readonly Lot[]): Sentence {
  return say`${goods.map(({ ware, count }) => itemWords(ware, count))}`;
}

export function goodsText(goods: readonly Lot[]): string {
  return goodsWords(goods).text;
}

export function listPriceOf(goods: readonly Lot[]): number {
  return sum(goods, ({ ware, count }) => ware.priceCp * count);
}

/** Lots of the same ware become one. */
export function merged(goods: readonly Lot[]): Lot[] {
  const lots: Lot[] = [];
  for (const { ware, count } of goods) {
    const same = lots.find((lot) => sameWare(lot.ware, ware));
    if (same) same.count += count;
    else lots.push({ ware, count });
  }
  for (const lot of lots) checkStack(lot.count);
  if (lots.length > TOWN_LIMIT) refuse(`A list holds at most ${TOWN_LIMIT} kinds of goods.`);
  return lots;
}

/** All that travels with the party. */
export function itemsAtHand(c: Campaign, g: Group): Item[] {
  return bandOf(c, g).holders.flatMap((holder) => stockOf(c, holder).items);
}

/** Those who could wear a ware and have nothing of its kind. */
function wearers(c: Campaign, g: Group, ware: Ware): { id: string }[] {
  if (ware.countsAs.includes('saddle'))
    return animalsOnTrip(c, g).filter((animal) => animal.kind === 'axebeak' && !holds(c, animal, 'saddle'));
  const use = WORN.find((one) => ware.countsAs.includes(one));
  return use ? bandOf(c, g).members.filter((member) => !holds(c, member, use)) : [];
}

/**
 * Gives the party goods. What must be worn to be of use goes to whoever lacks it, a member's own things go to their
 * pack, and the rest is stowed. With no owner named, what is put on is the wearer's and the rest the party's.
 */
export function takeOn(c: Campaign, g: Group, ware: Ware, count: number, owner?: Owner): void {
  const lacking = wearers(c, g, ware).sort((a, b) => Number(b.id === owner) - Number(a.id === owner));
  const dressed = lacking.slice(0, Math.floor(count));
  for (const { id } of dressed) addItem(c, id, ware, 1, owner);
  const rest = count - dressed.length;
  const member = bandOf(c, g).members.find(({ id }) => id === owner);
  if (member && !isShared(ware)) addItem(c, member.id, ware, rest, owner);
  else if (rest) stow(c, g, ware, rest, rooms(c, g), owner);
}
