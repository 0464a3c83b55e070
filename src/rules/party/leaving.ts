import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { receive, worthOf } from '../gear/coins';
import { handOn } from '../gear/handover';
import { disown } from '../gear/items';
import { isShared, ownerOf, WORN } from '../gear/owners';
import type { Item } from '../gear/schema';
import { stockOf } from '../gear/stock';
import { detach } from '../travel/search';
import type { Member } from './schema';

/** What is not theirs, but for the borrowed things that they stand in. The dead need no tent or food of their own either. */
function sharedGear(c: Campaign, member: Member): Item[] {
  const { items } = stockOf(c, member.id);
  const theirs = (item: Item): boolean => ownerOf(c, item) === member.id && !(member.dead && isShared(item));
  const worn = (member.dead ? [] : WORN).map((use) => {
    const fitting = items.filter((item) => item.countsAs.includes(use));
    return fitting.find(theirs) ?? fitting[0];
  });
  return items
    .filter((item) => !theirs(item))
    .map((item) => (worn.includes(item) ? { ...item, count: item.count - 1 } : item))
    .filter((item) => item.count > 0);
}

/** Takes a member off the trip, or puts a body down. */
export function leaveOut(c: Campaign, table: Table, member: Member): void {
  Object.assign(member, { away: true, seat: null });
  handOn(c, table, { who: member, goods: sharedGear(c, member), keeper: member.id });
  detach(c, member);
}

/** Strikes their name from every duty. The others share their watch, unless the rest has begun. */
function relieve(c: Campaign, { id }: Member): void {
  const rota = c.rota?.filter((watcher) => watcher !== id);
  c.rota = rota?.length ? rota : null;
  if (c.navigator === id) c.navigator = null;
  if (c.rest) {
    c.rest.rota = c.rest.rota.map((watcher) => (watcher === id ? null : watcher));
    Reflect.deleteProperty(c.rest.members, id);
  }
  for (const other of c.members) if (other.carriedBy === id) other.carriedBy = null;
  Reflect.deleteProperty(c.camp.rulings, id);
}

/** All that they hold or own passes to the party, and their coins to the purse. */
export function removeMember(c: Campaign, table: Table, member: Member): void {
  Object.assign(member, { away: true, seat: null });
  handOn(c, table, { who: member, goods: stockOf(c, member.id).items, keeper: c.at });
  disown(c, member.id);
  detach(c, member);
  relieve(c, member);
  receive(c.purse, worthOf(member.coins));
  c.members = c.members.filter((other) => other !== member);
  c.boons = c.boons.filter((boon) => boon.holder !== member.id);
}
