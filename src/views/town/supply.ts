import { SHELTER_NAMES } from '../../rules/state/camp';
import type { Campaign } from '../../rules/state/campaign';
import { holderName, itemText } from '../../rules/gear/items';
import { clockText, DAY, dayOf } from '../../rules/basics/calendar';
import { nextCall, presentCall } from '../../rules/towns/calls';
import { itemFetches, saleKey } from '../../rules/towns/counter';
import { isUnderWay } from '../../rules/towns/deliveries';
import { goodsText, itemsAtHand } from '../../rules/towns/goods';
import { quartermasterAt, requestDc, returnable } from '../../rules/towns/requisition';
import {
  STANDING_KEYS,
  STANDINGS,
  type Craftsman,
  type Find,
  type Improvement,
  type Order,
  type Quartermaster,
  type StandingWith,
  type Supplier,
} from '../../rules/state/towns';
import { drawsWages } from '../../rules/towns/upkeep';
import { buyerText, findOf } from '../../rules/towns/wealth';
import type { Place } from '../../rules/state/map';
import { coinText, counted, listed, number, signed } from '../../rules/basics/words';
import { present, why, type Badge, type Why } from '../parts';
import { dateText, dayText } from '../../rules/state/dates';
import { type Group, partyWord } from '../../rules/state/group';

export interface QuartermasterView extends Quartermaster {
  standings: { towards: StandingWith; label: string; value: number; text: string }[];
  dc: { text: string; why: Why };
  stockText: string;
  loans: { id: string; text: string; note: string; canReturn: boolean }[];
}

export function quartermasterView(c: Campaign, g: Group, place: Place): QuartermasterView | null {
  const quartermaster = quartermasterAt(c, place.id);
  if (!quartermaster) return null;
  const standings = STANDING_KEYS.map((towards) => {
    const value = quartermaster.standing[towards];
    return { towards, label: STANDINGS[towards], value, text: value ? signed(value) : '0' };
  });
  const text = `Persuasion DC ${requestDc(c, quartermaster)}`;
  const lines = standings.map((standing) => `${standing.label}: ${standing.text}.`);
  const method = `DC ${c.house.towns.requisitionDc}, less the three standings.`;
  return {
    ...quartermaster,
    standings,
    dc: { text, why: why('supply.requisition', text, method, ...lines) },
    stockText: goodsText(quartermaster.stock),
    loans: c.towns.loans
      .filter((loan) => loan.place === place.id)
      .map((loan) => {
        const held = returnable(c, g, loan);
        const short = held < loan.count ? `. The ${partyWord(c, g)} has ${number(held, 2)}` : '';
        const note = `Lent on ${dateText(c, loan.since)}${short}`;
        return { id: loan.id, text: itemText(loan.ware, loan.count), note, canReturn: held > 0 };
      }),
  };
}

/** A date, and how far off it is. */
function whenText(c: Campaign, moment: number): string {
  const days = dayOf(moment) - dayOf(c.now);
  if (days < 0) return 'now';
  return `${dayText(c, moment)}${days > 1 ? `, in ${days} days` : ` at ${clockText(moment)}`}`;
}

export interface OrderView {
  id: string;
  text: string;
  note: string;
  status: Badge;
  ready: boolean;
  paid: string;
}

export function orderView(c: Campaign, order: Order): OrderView {
  const statuses: Record<Order['state'], Badge> = {
    placed: { text: `Due ${whenText(c, order.dueAt)}`, tone: 'plain' },
    late: { text: `Late: comes ${whenText(c, order.dueAt)}`, tone: 'warn' },
    ready: { text: order.refundCp ? 'Half of it is waiting' : 'Waiting to be collected', tone: 'good' },
    lost: { text: 'Lost on the way', tone: 'bad' },
  };
  return {
    id: order.id,
    text: goodsText(order.goods),
    note: present([
      `Paid ${coinText(order.paidCp)}`,
      order.refundCp > 0 && `${coinText(order.refundCp)} comes back`,
      order.illicit && 'illicit',
      !order.heard && 'the party does not know yet',
    ]).join(', '),
    status: statuses[order.state],
    ready: order.state === 'ready',
    paid: coinText(order.paidCp),
  };
}

interface MakerView {
  status: Badge;
  note: string;
  orders: OrderView[];
}
export type SupplierView = Supplier & MakerView & { inDays: number };
export type CraftsmanView = Craftsman & MakerView;

function ordersFrom(c: Campaign, maker: { id: string }): OrderView[] {
  return c.towns.orders
    .filter((order) => order.from === maker.id)
    .sort((a, b) => Number(isUnderWay(a)) - Number(isUnderWay(b)) || a.dueAt - b.dueAt)
    .map((order) => orderView(c, order));
}

export function supplierView(c: Campaign, supplier: Supplier): SupplierView {
  const since = presentCall(c, supplier);
  const next = nextCall(c, supplier);
  return {
    ...supplier,
    inDays: dayOf(next) - dayOf(c.now),
    status:
      since === null
        ? { text: `Calls ${whenText(c, next)}`, tone: 'plain' }
        : { text: `Here until ${whenText(c, since + supplier.staysDays * DAY)}`, tone: 'good' },
    note: `Every ${counted(supplier.everyDays, 'day')}${supplier.trusted ? ', a trusted contact' : ''}`,
    orders: ordersFrom(c, supplier),
  };
}

export function craftsmanView(c: Campaign, craftsman: Craftsman): CraftsmanView {
  const paid = drawsWages(c, craftsman);
  return {
    ...craftsman,
    status: {
      text: craftsman.hired ? 'Hired' : paid ? 'Paid until the work is done' : 'Not hired',
      tone: paid ? 'good' : 'plain',
    },
    note: `${coinText(craftsman.wageCp)} a day`,
    orders: ordersFrom(c, craftsman),
  };
}

export type ImprovementView = Improvement & { cost: string; gives: string };

export function improvementView(improvement: Improvement): ImprovementView {
  const { shelter, haven, stock, costCp } = improvement;
  const gives = present([
    shelter && `shelter (${SHELTER_NAMES[shelter].toLowerCase()})`,
    haven && 'a haven',
    stock.length > 0 && `a stock of ${goodsText(stock)}`,
  ]);
  return { ...improvement, cost: coinText(costCp), gives: gives.length ? `Gives ${listed(gives)}` : '' };
}

export interface FindView extends Find {
  id: string;
  text: string;
  note: string;
  /** What it fetches where the party stands, and its line for the basket. */
  sale: { text: string; offer: string; count: number } | null;
}

export function findViews(c: Campaign, g: Group, here: Place | undefined): FindView[] {
  return itemsAtHand(c, g).flatMap((item) => {
    const found = findOf(c, item);
    if (!found) return [];
    const cp = here ? itemFetches(c, here, item) : null;
    const buyer = found.buyer ? buyerText(c, found.buyer) : 'Any shop';
    return {
      ...found,
      id: item.id,
      text: itemText(item, item.count),
      note: `With ${holderName(c, item.holder)}. ${buyer} pays ${coinText(item.priceCp * item.count)}.`,
      sale:
        cp === null
          ? null
          : { text: coinText(Math.floor(cp * item.count)), offer: saleKey(item), count: item.count },
    };
  });
}
