import type { Campaign } from '../state/campaign';
import { sum } from '../basics/sums';
import { DAY } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { placeById } from '../map/whereabouts';
import { counted } from '../basics/words';
import { callFrom, nextCall } from './calls';
import { listPriceOf, goodsWords } from './goods';
import type { Craftsman, Lot, Order, Supplier } from '../state/towns';
import { find } from '../basics/refusal';
import { rollOne, stopClock, type Table } from '../state/table';
import type { Group } from '../state/group';
import { say, type Sentence } from '../basics/sentences';

const RULE = 'supply.orders';
const FATES = ['lost', 'late', 'half'] as const;

export function makerOf(c: Campaign, order: Pick<Order, 'from'>): Supplier | Craftsman {
  return find([...c.towns.suppliers, ...c.towns.craftsmen], order.from, 'supplier');
}

export function isUnderWay({ state }: Order): boolean {
  return state === 'placed' || state === 'late';
}

/** Half of each lot. Odd ones are found and missed by turns, so an order of single things is halved too. */
function halved(goods: readonly Lot[]): Lot[] {
  let odd = 0;
  return goods
    .map(({ ware, count }) => ({
      ware,
      count: count % 2 === 1 ? (count - 1) / 2 + (++odd % 2) : Math.max(0.01, count / 2),
    }))
    .filter((lot) => lot.count > 0);
}

function shortDeliver(order: Order): void {
  const found = halved(order.goods);
  const measure = listPriceOf(order.goods) ? listPriceOf : (goods: Lot[]) => sum(goods, (lot) => lot.count);
  order.refundCp = order.paidCp - Math.round((order.paidCp * measure(found)) / measure(order.goods));
  order.goods = found;
}

/** One roll settles every order that the trip carries. */
function rollTrip(c: Campaign, table: Table, supplier: Supplier, orders: Order[]): void {
  const { tripUpTo, lateDie } = c.house.towns;
  const die = { rule: RULE, who: supplier, roller: 'dm', count: 1, bonus: 0 } as const;
  const why = `In secret. Up to ${tripUpTo.lost}, the order is lost; to ${tripUpTo.late}, late; to ${tripUpTo.half}, half found.`;
  const trip = rollOne(table, { ...die, sides: 20, title: 'The supplier’s trip', why });
  const fate = FATES.find((one) => trip.total <= tripUpTo[one]) ?? 'whole';
  const delay =
    fate === 'late'
      ? rollOne(table, { ...die, sides: lateDie, title: 'Days late', why: 'The order is held up.' })
      : null;
  const pieces = (): number => sum(orders, ({ goods }) => sum(goods, (lot) => lot.count));
  const ordered = pieces();
  for (const order of orders) {
    if (fate === 'half') shortDeliver(order);
    order.dueAt += (delay?.total ?? 0) * DAY;
    order.state = fate === 'lost' || fate === 'late' ? fate : 'ready';
    order.heard = false;
  }
  const outcome = {
    lost: 'is lost',
    late: `will be ${counted(delay?.total ?? 0, 'day')} late`,
    half: pieces() < ordered ? 'is only half found' : 'is hard to find, but whole and on time',
    whole: 'is whole and on time',
  }[fate];
  table.tell?.({
    kind: 'town',
    rule: RULE,
    to: 'dm',
    rolls: delay ? [trip.record, delay.record] : [trip.record],
    text: say`What ${supplier} was to bring to ${placeById(c, supplier.place)} ${outcome}.`,
  });
}

function fallDue(c: Campaign, table: Table): void {
  for (const order of c.towns.orders) {
    if (order.state === 'placed' && order.dueAt <= c.now) {
      const supplier = c.towns.suppliers.find(({ id }) => id === order.from);
      const sameTrip = ({ from, dueAt, state }: Order): boolean =>
        from === order.from && dueAt === order.dueAt && state === 'placed';
      if (supplier) rollTrip(c, table, supplier, c.towns.orders.filter(sameTrip));
    }
    if (isUnderWay(order) && order.dueAt <= c.now) Object.assign(order, { state: 'ready', heard: false });
  }
}

function nextOrderDue(c: Campaign): number {
  return Math.min(...c.towns.orders.filter(isUnderWay).map((order) => order.dueAt));
}

/** Orders fall due wherever anyone is. */
export const ordersFallDue: TimedRule = {
  inPlay: (c) => c.towns.orders.length > 0,
  dueIn: (c) => nextOrderDue(c) - c.now,
  pass: (c, _, table) => fallDue(c, table),
};

function unheard(c: Campaign, g: Group): Order[] {
  return c.towns.orders.filter((order) => !order.heard && order.place === g.at);
}

function newsOf(c: Campaign, order: Order): Sentence {
  const maker = makerOf(c, order);
  const goods = goodsWords(order.goods);
  if (order.state === 'lost') return say`${maker} has lost the order of ${goods}.`;
  if (order.state === 'late') return say`The order of ${goods} from ${maker} is late.`;
  const refund = order.refundCp ? say`, with ${{ cp: order.refundCp }} back for what could not be found` : '';
  return say`${goods} from ${maker} can be collected${refund}.`;
}

function callersHere(c: Campaign, g: Group): Supplier[] {
  return c.towns.suppliers.filter((supplier) => supplier.place === g.at);
}

function minutesToNextDelivery(c: Campaign, g: Group): number {
  if (unheard(c, g).length) return 0;
  return Math.min(nextOrderDue(c), ...callersHere(c, g).map((supplier) => nextCall(c, supplier))) - c.now;
}

/** A group hears of orders, and the clock stops, only where it stands. */
function deliver(c: Campaign, g: Group, table: Table): void {
  const news = callersHere(c, g)
    .filter((supplier) => callFrom(c, supplier, c.now) === c.now)
    .map(
      ({ name, place, staysDays }) =>
        say`${{ name }} calls at ${placeById(c, place)} for ${{ minutes: staysDays * DAY }}.`,
    );
  for (const order of unheard(c, g)) {
    order.heard = true;
    news.push(newsOf(c, order));
  }
  for (const text of news) {
    table.tell?.({ kind: 'town', rule: RULE, to: 'all', weight: 'notable', text });
    stopClock(table, 'delivery', text);
  }
}

export const deliveries: TimedRule = {
  inPlay: ({ towns }) => towns.orders.length + towns.suppliers.length > 0,
  dueIn: minutesToNextDelivery,
  pass: deliver,
};
