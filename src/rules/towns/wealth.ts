import * as v from 'valibot';
import { stow } from '../animals/loads';
import { SITES } from '../state/camp';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { amount, Id, Name, Price, whole } from '../basics/fields';
import { itemWords, itemName } from '../gear/items';
import type { Ware } from '../state/gear';
import { changePlace } from '../map/places';
import { placeById } from '../map/whereabouts';
import { clearDebt, Payer, payOff, settle } from './bill';
import { merged } from './goods';

import { appoint } from './requisition';
import { Buyer, Improvement, TOWN_LIMIT, type Find } from '../state/towns';
import { saveTo, takeFrom } from './ties';
import { checkRoom, find, refuse } from '../basics/refusal';
import { say } from '../basics/sentences';
import { audienceAt } from '../map/position';
import { partyWord, Group } from '../state/group';
import type { Happening } from '../basics/journal';

const RULE = 'supply.wealth';

export function findOf(c: Campaign, ware: Ware): Find | undefined {
  return c.towns.finds.find(({ name }) => name === ware.name);
}

export function buyerText(c: Campaign, { name, place }: v.InferOutput<typeof Buyer>): string {
  return `${name || 'A buyer'} at ${placeById(c, place).name}`;
}

/** Marks of finds that nobody holds any more are dropped here. */
function markFind(c: Campaign, found: Find): void {
  if (found.buyer) placeById(c, found.buyer.place);
  const held = new Set(c.items.map((item) => item.name));
  c.towns.finds = c.towns.finds.filter(({ name }) => name !== found.name && held.has(name));
  checkRoom(c.towns.finds, TOWN_LIMIT, 'finds');
  c.towns.finds.push(found);
}

/** An improvement never takes away a better shelter. */
function grant(c: Campaign, { place: id, shelter, haven, stock }: Improvement): void {
  const place = placeById(c, id);
  const better = SITES.indexOf(shelter ?? 'open') > SITES.indexOf(place.shelter ?? 'open');
  changePlace(c, place, { haven: place.haven || haven, shelter: better ? shelter : place.shelter });
  if (!stock.length) return;
  const quartermaster = appoint(c, id);
  quartermaster.stock = merged([...quartermaster.stock, ...stock]);
}

/** A ware's name takes no article, so it stands after a colon. */
export function findNews(c: Campaign, g: Group, ware: Ware, count: number): Omit<Happening, 'kind'> {
  return {
    to: 'all',
    weight: 'notable',
    beat: { deed: 'won', name: itemName(ware, count) },
    text: say`The ${partyWord(c, g)} makes a find: ${itemWords(ware, count)}.`,
  };
}

export const wealthCommands = {
  addFind: command({
    input: v.object({
      name: Name,
      worthCp: Price,
      pounds: amount(0, 100_000, 'pounds'),
      count: whole(1, 1_000_000),
      buyer: v.nullable(Buyer),
    }),
    label: (_, _g, { name }) => `Add ${name}`,
    run(c, g, table, { name, worthCp, pounds, count, buyer }) {
      if (c.house.catalogue.some((ware) => ware.name === name))
        refuse('Shops sell something of that name. Give the find one of its own.', 'name');
      const ware = { name, pounds, priceCp: worthCp, cubicFeet: null, countsAs: [], warmthBonus: 0 };
      stow(c, g, ware, count);
      markFind(c, { name, buyer });
      table.tell?.({ kind: 'town', rule: RULE, ...findNews(c, g, ware, count) });
    },
  }),

  setBuyer: command({
    input: v.object({ name: Name, buyer: v.nullable(Buyer) }),
    label: (_, _g, { name }) => `Name the buyer of ${name}`,
    run(c, _, table, found) {
      markFind(c, found);
      const text = say`${found.buyer ? buyerText(c, found.buyer) : 'Any shop'} pays in full for ${found}.`;
      table.tell?.({ kind: 'ruling', rule: RULE, to: 'dm', text });
    },
  }),

  saveImprovement: command({
    input: v.object({ ...v.omit(Improvement, ['built']).entries, id: v.nullable(Id) }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Plan'} ${name}`,
    run(c, _, table, { id, ...details }) {
      if (id !== null && find(c.towns.improvements, id, 'improvement').built)
        refuse('It is built. Edit the place itself instead.');
      saveTo(c, c.towns.improvements, 'improvement', id, {
        ...details,
        stock: merged(details.stock),
        built: false,
      });
      const text = say`${details} can be built at ${placeById(c, details.place)} for ${{ cp: details.costCp }}.`;
      table.tell?.({ kind: 'town', rule: RULE, to: audienceAt(c, details.place), text });
    },
  }),

  removeImprovement: command({
    input: v.object({ improvement: Id }),
    label: (c, _, { improvement }) => `Remove ${find(c.towns.improvements, improvement, 'improvement').name}`,
    run(c, _, table, { improvement }) {
      const { name, place } = takeFrom(c.towns.improvements, 'improvement', improvement);
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: say`${{ name }} is struck from the works at ${placeById(c, place)}.`,
      });
    },
  }),

  buildImprovement: command({
    input: v.object({ improvement: Id, payer: Payer }),
    label: (c, _, { improvement }) => `Build ${find(c.towns.improvements, improvement, 'improvement').name}`,
    run(c, g, table, { improvement: id, payer }) {
      const improvement = find(c.towns.improvements, id, 'improvement');
      if (improvement.built) refuse('It is built already.');
      improvement.built = true;
      grant(c, improvement);
      const { name, place, costCp } = improvement;
      const text = say`${{ name }} is built at ${placeById(c, place)} for ${{ cp: costCp }}.`;
      settle(c, g, table, { place, cp: costCp, payer, rule: RULE, text });
    },
  }),

  payDebt: command({
    input: v.object({ place: Id, payer: Payer }),
    label: () => 'Pay what is owed',
    run: (c, g, table, { place, payer }) => payOff(c, g, table, place, payer),
  }),

  forgiveDebt: command({
    input: v.object({ place: Id }),
    label: () => 'Forgive what is owed',
    run(c, _, table, { place }) {
      const cp = clearDebt(c, place) || refuse('Nothing is owed there.');
      const text = say`The debt of ${{ cp }} at ${placeById(c, place)} is forgiven.`;
      table.tell?.({ kind: 'town', rule: RULE, to: audienceAt(c, place), text });
    },
  }),
};
