import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { Id, Price, whole } from '../basics/fields';
import { placeById } from '../map/whereabouts';
import { counted } from '../basics/words';
import { Payer, settle, sharesOf } from './bill';
import { craftedBy, deliveryOf, presentCall, rescheduled } from './calls';
import { makerOf } from './deliveries';
import { listPriceOf, merged, takeOn, goodsWords } from './goods';

import { localPrice } from './offer';
import { Craftsman, Goods, Supplier } from '../state/towns';
import { addTo, saveTo, standingAt, takeFrom } from './ties';
import { find, refuse } from '../basics/refusal';
import { dateText } from '../state/dates';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';
import { audienceAt } from '../map/position';

const RULE = 'supply.orders';

export const NewOrder = v.object({
  from: Id,
  goods: Goods,
  /** Null takes the place's prices. */
  costCp: v.optional(v.nullable(Price), null),
  /** A craftsman's time. A supplier's comes from their calls. */
  days: v.optional(whole(1, 1000), 1),
  illicit: v.optional(v.boolean(), false),
  payer: Payer,
});
type NewOrder = v.InferOutput<typeof NewOrder>;

interface Terms {
  maker: Supplier | Craftsman;
  costCp: number;
  dueAt: number;
  warnings: string[];
}

export function termsOf(c: Campaign, g: Group, order: NewOrder): Terms {
  const maker = makerOf(c, order);
  const costCp = order.costCp ?? Math.round(localPrice(placeById(c, maker.place), listPriceOf(order.goods)));
  if ('hired' in maker) {
    const warnings = maker.hired
      ? []
      : [`${maker.name} is not hired, but draws wages until the work is done.`];
    return { maker, costCp, dueAt: craftedBy(c, g, order.days), warnings };
  }
  const warnings = [
    presentCall(c, maker) === null && `${maker.name} is not here, and takes orders only during a call.`,
    order.illicit && !maker.trusted && `${maker.name} is no trusted contact, and would refuse illicit goods.`,
  ].filter((warning) => warning !== false);
  return { maker, costCp, dueAt: deliveryOf(c, maker), warnings };
}

function checkNoOrders(c: Campaign, maker: string): void {
  if (c.towns.orders.some((order) => order.from === maker))
    refuse('They still have an order. Collect it or strike it off first.');
}

export const orderCommands = {
  saveSupplier: command({
    input: v.object({
      ...v.omit(Supplier, ['firstDay', 'calledOn']).entries,
      id: v.nullable(Id),
      /** Days to the next call, where 0 is today. Null leaves the calls as they fall. */
      inDays: v.nullable(whole(0, 1000)),
    }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Add'} ${name}`,
    run(c, _, table, { id, inDays, ...details }) {
      if (details.staysDays > details.everyDays) refuse('A call must end by the next one.', 'staysDays');
      const old = id === null ? null : find(c.towns.suppliers, id, 'supplier');
      saveTo(c, c.towns.suppliers, 'supplier', id, { ...details, ...rescheduled(c, old, inDays) });
      const text = say`${details} calls at ${placeById(c, details.place)} every ${counted(details.everyDays, 'day')}.`;
      table.tell?.({ kind: 'ruling', rule: RULE, to: 'dm', text });
    },
  }),

  saveCraftsman: command({
    input: v.object({ ...v.omit(Craftsman, ['group']).entries, id: v.nullable(Id) }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Add'} ${name}`,
    run(c, _, table, { id, ...details }) {
      saveTo(c, c.towns.craftsmen, 'craftsman', id, details);
      const { name, hired, place, wageCp } = details;
      const text = say`${{ name }} is ${hired ? 'hired' : 'for hire'} at ${placeById(c, place)}, for ${{ cp: wageCp }} a day.`;
      table.tell?.({ kind: 'town', rule: 'supply.wealth', to: audienceAt(c, place), text });
    },
  }),

  removeSupplier: command({
    input: v.object({ supplier: Id }),
    label: (c, _, { supplier }) => `Remove ${find(c.towns.suppliers, supplier, 'supplier').name}`,
    run(c, _, table, { supplier }) {
      checkNoOrders(c, supplier);
      const { name } = takeFrom(c.towns.suppliers, 'supplier', supplier);
      table.tell?.({ kind: 'ruling', to: 'dm', text: say`${{ name }} calls no more.` });
    },
  }),

  removeCraftsman: command({
    input: v.object({ craftsman: Id }),
    label: (c, _, { craftsman }) => `Remove ${find(c.towns.craftsmen, craftsman, 'craftsman').name}`,
    run(c, _, table, { craftsman }) {
      checkNoOrders(c, craftsman);
      const { name } = takeFrom(c.towns.craftsmen, 'craftsman', craftsman);
      table.tell?.({ kind: 'ruling', to: 'dm', text: say`${{ name }} is no longer for hire.` });
    },
  }),

  placeOrder: command({
    input: NewOrder,
    label: () => 'Place an order',
    run(c, g, table, order) {
      if (!order.goods.length) refuse('Order at least one thing.');
      const { maker, costCp, dueAt, warnings } = termsOf(c, g, order);
      if (!v.is(Price, costCp)) refuse('An order can cost 10,000,000 gp at most.', 'costCp');
      const { id: place } = standingAt(c, g, maker.place);
      const goods = merged(order.goods);
      const paidBy = sharesOf(c, g, order.payer, costCp).flatMap(({ member }) => member?.id ?? []);
      const terms = { illicit: order.illicit, paidCp: costCp, paidBy, refundCp: 0, dueAt };
      addTo(c, c.towns.orders, 'order', {
        place,
        from: maker.id,
        goods,
        ...terms,
        state: 'placed',
        heard: true,
      });
      const text = say`The ${partyWord(c, g)} orders ${goodsWords(goods)} from ${maker} for ${{ cp: costCp }}, due on ${dateText(c, dueAt)}.`;
      settle(c, g, table, { place, cp: costCp, payer: order.payer, rule: RULE, text, details: warnings });
    },
  }),

  collectOrder: command({
    input: v.object({ order: Id }),
    label: () => 'Collect an order',
    run(c, g, table, input) {
      const order = takeFrom(c.towns.orders, 'order', input.order);
      const { id: place } = standingAt(c, g, order.place);
      if (order.state !== 'ready') refuse('That order has not come.');
      for (const { ware, count } of order.goods) takeOn(c, g, ware, count);
      const refund = order.refundCp ? say`, and ${{ cp: order.refundCp }} for what could not be found` : '';
      const text = say`The ${partyWord(c, g)} collects ${goodsWords(order.goods)} from ${makerOf(c, order)}${refund}.`;
      settle(c, g, table, { place, cp: -order.refundCp, payer: order.paidBy ?? [], rule: RULE, text });
    },
  }),

  ruleOnOrder: command({
    input: v.object({ order: Id, ruling: v.picklist(['ready', 'refund', 'strike']) }),
    label: (_, _g, { ruling }) => (ruling === 'ready' ? 'Bring an order in' : 'Strike off an order'),
    run(c, g, table, { order: id, ruling }) {
      const order = find(c.towns.orders, id, 'order');
      const what = say`The order of ${goodsWords(order.goods)} from ${makerOf(c, order)}`;
      if (ruling === 'ready') {
        Object.assign(order, { state: 'ready', dueAt: c.now, heard: order.place === g.at });
        table.tell?.({
          kind: 'ruling',
          rule: RULE,
          to: 'dm',
          text: say`${what} is ready, by the DM’s word.`,
        });
        return;
      }
      takeFrom(c.towns.orders, 'order', id);
      const cp = ruling === 'refund' ? order.paidCp : 0;
      const text = say`${what} is struck off${cp ? say`, with ${{ cp }} paid back` : ''}.`;
      settle(c, g, table, { place: order.place, cp: -cp, payer: order.paidBy ?? [], rule: RULE, text });
    },
  }),
};
