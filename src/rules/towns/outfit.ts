import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { whole } from '../basics/fields';
import { dailyFood, foodDays } from '../food/rations';
import { bandOf } from '../party/bands';
import type { Member } from '../state/party';
import { addItem, CRUMB, wareFor } from '../gear/items';
import type { Use, Ware } from '../state/gear';
import { countHeld, holds, poundsHeld } from '../gear/stock';
import { stow } from '../animals/loads';
import type { Group } from '../state/group';

export const Outfit = v.object({
  foodDays: v.optional(whole(0, 60), 5),
  woodPounds: v.optional(whole(0, 1000, 'pounds'), 16),
  tents: v.optional(v.boolean(), true),
  snowshoes: v.optional(v.boolean(), true),
});
export type Outfit = v.InferOutput<typeof Outfit>;

/** Tops the party up to a winter kit, and gives how many of each ware that took. Shared gear goes to whoever can best bear it. */
export function outfit(c: Campaign, g: Group, wanted: Outfit): Map<Ware, number> {
  const { members, holders } = bandOf(c, g);
  const issued = new Map<Ware, number>();

  function issue(use: Use, count: number, to?: Member): void {
    const ware = wareFor(c, use);
    const whole = Math.ceil(count - CRUMB);
    if (!ware || whole < 1) return;
    if (to) addItem(c, to.id, ware, whole);
    else stow(c, g, ware, whole);
    issued.set(ware, (issued.get(ware) ?? 0) + whole);
  }

  const rationsADay = c.house.driedPoundsADay / (wareFor(c, 'dried-food')?.pounds || Infinity);
  for (const member of members) {
    if (!holds(c, member, 'warm-clothing')) issue('warm-clothing', 1, member);
    if (wanted.snowshoes && !holds(c, member, 'snowshoes')) issue('snowshoes', 1, member);
    if (!holds(c, member, 'bedroll') && countHeld(c, holders, 'bedroll') < members.length)
      issue('bedroll', 1, member);
  }
  const days = c.house.food === 'pounds' ? wanted.foodDays : 0;
  let foodShort = days * dailyFood(c, members) - foodDays(c, holders);
  for (const member of members) {
    const share = Math.min(foodShort, days * dailyFood(c, [member]) - foodDays(c, [member.id]));
    issue('dried-food', share * rationsADay, member);
    foodShort -= Math.max(0, share);
  }
  const tents = countHeld(c, holders, 'canvas-tent') + countHeld(c, holders, 'fur-tent');
  if (wanted.tents) issue('canvas-tent', Math.ceil(members.length / 2) - tents);
  issue('rope', 1 - countHeld(c, holders, 'rope'));
  const logPounds = wareFor(c, 'firewood')?.pounds || Infinity;
  if (c.house.countFirewood)
    issue('firewood', (wanted.woodPounds - poundsHeld(c, holders, 'firewood')) / logPounds);
  return issued;
}

export function costOf(issued: ReadonlyMap<Ware, number>): number {
  return [...issued].reduce((cp, [ware, count]) => cp + ware.priceCp * count, 0);
}
