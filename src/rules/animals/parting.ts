import { say, type Sentence } from '../basics/sentences';
import type { Campaign } from '../state/campaign';
import { handOn } from './handover';
import { moveItem, stackWith, wareOf, itemWords } from '../gear/items';
import { ownerOf } from '../gear/owners';
import { stockOf } from '../gear/stock';
import { bandOf } from '../party/bands';
import { memberOnTrip } from '../party/members';
import { type Animal, isAnimal } from '../state/animals';
import { unseat, stabledById } from './stable';
import type { Table } from '../state/table';
import { groupOf, type Group } from '../state/group';

/** For an animal that has just died or been lost. What nobody takes lies with it, or in the cache where that is. */
export function layDown(c: Campaign, table: Table, animal: Animal): void {
  const g = groupOf(c, animal);
  const riders = c.members.flatMap(({ id, seat }) =>
    seat?.on === animal.id ? { id, driving: seat.driving } : [],
  );
  unseat(c, animal.id);
  const goods = stockOf(c, animal.id).items;
  const moves = handOn(c, g, table, {
    who: animal,
    goods,
    keeper: animal.leftAt ?? g.at ?? animal.id,
    isFar: animal.leftAt !== null && animal.leftAt !== g.at,
  });
  animal.bore = {
    riders,
    goods: moves.map(({ item, count, to }) => ({
      ware: wareOf(item),
      owner: ownerOf(c, item),
      count,
      holder: to ?? animal.id,
    })),
  };
}

/** For an animal that is alive or found after all: its riders, and what is still at hand of its load. Gives those in words. */
export function takeUpAgain(c: Campaign, animal: Animal): Sentence[] {
  const g = groupOf(c, animal);
  const { riders = [], goods = [] } = animal.bore ?? {};
  animal.bore = null;
  const near = animal.leftAt === null ? [...bandOf(c, g).holders, g.at] : [animal.leftAt];
  const loaded = goods.flatMap(({ ware, owner, count, holder }) => {
    const stack = near.includes(holder) && holder !== animal.id && stackWith(c, holder, ware, owner);
    if (!stack) return [];
    moveItem(c, stack, Math.min(count, stack.count), animal.id);
    return itemWords(ware, Math.min(count, stack.count));
  });
  const seated = riders.flatMap(({ id, driving }) => {
    const member = memberOnTrip(c, id);
    if (!member || member.seat || animal.leftAt !== null) return [];
    member.seat = { on: animal.id, driving };
    return member.name;
  });
  return seated.length + loaded.length ? [say`It takes back ${[...seated, ...loaded]}.`] : [];
}

/** Takes an animal or vehicle out of the campaign, and hands on its load. A vehicle's team stays, unhitched. */
export function removeFromStable(c: Campaign, g: Group, id: string, table: Table | null = null): void {
  const who = stabledById(c, id);
  unseat(c, id);
  const isLeftOnTheTrail = isAnimal(who) && (who.dead || who.lost);
  const keeper = who.leftAt ?? (isLeftOnTheTrail ? null : g.at);
  const isFar = who.leftAt === null ? isLeftOnTheTrail : who.leftAt !== g.at;
  handOn(c, g, table, { who, goods: stockOf(c, id).items, keeper, isFar });
  c.animals = c.animals.filter((animal) => animal.id !== id);
  c.vehicles = c.vehicles.filter((vehicle) => vehicle.id !== id);
  for (const animal of c.animals) if (animal.hitchedTo === id) animal.hitchedTo = null;
}
