import { clockText, DAY, dayOf } from '../../rules/basics/calendar';
import { sum } from '../../rules/basics/sums';
import { coinText } from '../../rules/basics/words';
import { nextTime, placeOf } from '../../rules/events/dates';
import { callsOf, siteName } from '../../rules/events/timetables';
import { placeById } from '../../rules/map/whereabouts';
import type { Campaign } from '../../rules/state/campaign';
import { mainGroup } from '../../rules/state/group';
import { callFrom } from '../../rules/towns/calls';
import { isUnderWay, makerOf } from '../../rules/towns/deliveries';
import { goodsText } from '../../rules/towns/goods';

export interface Item {
  kind: 'deadline' | 'event' | 'visit' | 'delivery' | 'call' | 'wages';
  at: number;
  time: string;
  /** For the month. */
  name: string;
  /** For the day. */
  detail: string;
  /** The event that it is a time of. */
  event?: string;
}
type Untimed = Omit<Item, 'time'>;

/** From the start of one day to the start of another. */
interface Days {
  from: number;
  to: number;
}

function timesOf(next: (after: number) => number, { from, to }: Days): number[] {
  const times = [];
  for (let at = next(from - 1); at < to; at = next(at)) times.push(at);
  return times;
}

function events(c: Campaign, days: Days): Untimed[] {
  return c.events.flatMap((event) => {
    const place = placeOf(c, event);
    const detail = [place && `Deadline at ${place.name}`, event.secret ? 'Secret' : 'Public', event.notes];
    const item = { name: event.name, detail: detail.filter(Boolean).join(' · '), event: event.id };
    const times = timesOf((after) => nextTime(event.when, after), days);
    return times.map((at): Untimed => ({ ...item, kind: place ? 'deadline' : 'event', at }));
  });
}

function visits(c: Campaign): Untimed[] {
  return callsOf(c).map(({ mover, visit }) => ({
    kind: 'visit',
    at: visit.from,
    name: mover.name,
    detail: `At ${siteName(c, visit)} until ${clockText(visit.to)}`,
  }));
}

function deliveries(c: Campaign, days: Days): Untimed[] {
  const { orders, suppliers } = c.towns;
  const due = orders.filter(isUnderWay).map((order): Untimed => ({
    kind: 'delivery',
    at: order.dueAt,
    name: `Delivery at ${placeById(c, order.place).name}`,
    detail: `${goodsText(order.goods)} from ${makerOf(c, order).name}`,
  }));
  const calls = suppliers.flatMap((supplier) =>
    timesOf((after) => callFrom(c, supplier, after + 1), days).map((at): Untimed => ({
      kind: 'call',
      at,
      name: supplier.name,
      detail: `Calls at ${placeById(c, supplier.place).name}`,
    })),
  );
  return [...due, ...calls];
}

/** Those still to be paid, which is done at each day's meal. */
function wages(c: Campaign, { from, to }: Days): Untimed[] {
  const { craftsmen, orders } = c.towns;
  const hirelings = c.members.filter(({ wageCp, away, dead }) => wageCp && !away && !dead);
  const items: Untimed[] = [];
  for (let day = Math.max(dayOf(from), mainGroup(c).lastMealDay + 1); day * DAY < to; day++) {
    const at = day * DAY + c.house.mealTime;
    const working = craftsmen.filter(
      ({ id, hired }) =>
        hired || orders.some((order) => order.from === id && isUnderWay(order) && order.dueAt >= at),
    );
    const paid = [...hirelings, ...working];
    const cp = sum<{ wageCp: number | null }>(paid, ({ wageCp }) => wageCp ?? 0);
    if (cp)
      items.push({
        kind: 'wages',
        at,
        name: `Wages, ${coinText(cp)}`,
        detail: paid.map(({ name }) => name).join(', '),
      });
  }
  return items;
}

/** All that is due on each of `count` days, in order of time. */
export function agendaOf(c: Campaign, firstDay: number, count: number): Item[][] {
  const days = { from: firstDay * DAY, to: (firstDay + count) * DAY };
  const agenda = Array.from({ length: count }, (): Item[] => []);
  const all = [...events(c, days), ...visits(c), ...deliveries(c, days), ...wages(c, days)];
  for (const item of all.sort((a, b) => a.at - b.at))
    agenda[dayOf(item.at) - firstDay]?.push({ ...item, time: clockText(item.at) });
  return agenda;
}
