import type { Campaign } from '../../state/campaign';
import { receive, worthOf } from '../../state/coins';
import { handOn } from '../../animals/handover';
import { disown } from '../../gear/items';
import { isShared, ownerOf, WORN } from '../../gear/owners';
import type { Item } from '../../state/gear';
import { stockOf } from '../../gear/stock';
import type { Member } from '../../state/party';
import type { Table } from '../../state/table';
import { groupOf, type Group } from '../../state/group';

/** What is not theirs, but for the borrowed things that they stand in. The dead need no tent or food of their own either. */
export function sharedGear(c: Campaign, member: Member): Item[] {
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
  handOn(c, groupOf(c, member), table, { who: member, goods: sharedGear(c, member), keeper: member.id });
}

/** Strikes their name from every duty. The others share their watch, unless the rest has begun. */
export function relieve(g: Group, { id }: Member): void {
  const rota = g.rota?.filter((watcher) => watcher !== id);
  g.rota = rota?.length ? rota : null;
  if (g.navigator === id) g.navigator = null;
  if (g.rest) {
    g.rest.rota = g.rest.rota.map((watcher) => (watcher === id ? null : watcher));
    Reflect.deleteProperty(g.rest.members, id);
  }
  Reflect.deleteProperty(g.camp.rulings, id);
}

/** All that they hold or own passes to the party, and their coins to the purse. */
export function removeMember(c: Campaign, table: Table, member: Member): void {
  const g = groupOf(c, member);
  Object.assign(member, { away: true, seat: null });
  handOn(c, g, table, { who: member, goods: stockOf(c, member.id).items, keeper: g.at });
  disown(c, member.id);
  for (const group of c.groups) relieve(group, member);
  for (const other of c.members) if (other.carriedBy === member.id) other.carriedBy = null;
  receive(g.purse, worthOf(member.coins));
  c.sky.lashed = c.sky.lashed.filter((id) => id !== member.id);
  c.members = c.members.filter((other) => other !== member);
  c.boons = c.boons.filter((boon) => boon.holder !== member.id);
}
