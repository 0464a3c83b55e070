import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { handOn } from '../gear/handover';
import { itemText, moveItem, stackWith, wareOf } from '../gear/items';
import { ownerOf } from '../gear/owners';
import { stockOf } from '../gear/stock';
import { mainBand } from '../party/bands';
import { memberOnTrip } from '../party/members';
import { listed } from '../words';
import type { Animal } from './schema';
import { unseat } from './stable';

/** For an animal that has just died or been lost. What nobody takes lies with it, or in the cache where that is. */
export function layDown(c: Campaign, table: Table, animal: Animal): void {
  const riders = c.members.flatMap(({ id, seat }) =>
    seat?.on === animal.id ? { id, driving: seat.driving } : [],
  );
  unseat(c, animal.id);
  const goods = stockOf(c, animal.id).items;
  const moves = handOn(c, table, {
    who: animal,
    goods,
    keeper: animal.leftAt ?? c.at ?? animal.id,
    isFar: animal.leftAt !== null && animal.leftAt !== c.at,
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
export function takeUpAgain(c: Campaign, animal: Animal): string[] {
  const { riders = [], goods = [] } = animal.bore ?? {};
  animal.bore = null;
  const near = animal.leftAt === null ? [...mainBand(c).holders, c.at] : [animal.leftAt];
  const loaded = goods.flatMap(({ ware, owner, count, holder }) => {
    const stack = near.includes(holder) && holder !== animal.id && stackWith(c, holder, ware, owner);
    if (!stack) return [];
    moveItem(c, stack, Math.min(count, stack.count), animal.id);
    return itemText(ware, Math.min(count, stack.count));
  });
  const seated = riders.flatMap(({ id, driving }) => {
    const member = memberOnTrip(c, id);
    if (!member || member.seat || animal.leftAt !== null) return [];
    member.seat = { on: animal.id, driving };
    return member.name;
  });
  return seated.length + loaded.length ? [`It takes back ${listed([...seated, ...loaded])}.`] : [];
}
