import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { check, type MemberTest } from '../checks/checks';
import { amount, Id } from '../basics/fields';
import { CRUMB, disown, removeItem, sameWare, itemWords } from '../gear/items';
import { ownerOf } from '../gear/owners';
import type { Item } from '../state/gear';
import { memberById } from '../party/members';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import { placeById } from '../map/whereabouts';
import { number, signed } from '../basics/words';
import { itemsAtHand, merged, takeOn, goodsWords } from './goods';
import { Quartermaster, Standing, STANDING_KEYS, STANDINGS, type Loan, type Lot } from '../state/towns';
import { addTo, standingAt, takeFrom } from './ties';
import { find, refuse } from '../basics/refusal';
import { testOne, type Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';
import { audienceAt } from '../map/position';
import { wareName } from '../basics/amounts';

const RULE = 'supply.requisition';
const LEAST = 0.01;

export function quartermasterAt(c: Campaign, place: string): Quartermaster | undefined {
  return c.towns.quartermasters.find((one) => one.place === place);
}

export function quartermasterOf(c: Campaign, place: string): Quartermaster {
  return quartermasterAt(c, place) ?? refuse(`${placeById(c, place).name} has no quartermaster.`);
}

/** The place's quartermaster, appointed now if it had none. */
export function appoint(c: Campaign, place: string): Quartermaster {
  const standing = { people: 0, leader: 0, quartermaster: 0 };
  if (!quartermasterAt(c, place))
    c.towns.quartermasters.push({ place, name: 'The quartermaster', standing, stock: [] });
  return quartermasterOf(c, place);
}

export function requestDc(c: Campaign, { standing }: Quartermaster): number {
  return c.house.towns.requisitionDc - sum(STANDING_KEYS, (key) => standing[key]);
}

export function requestCheck(c: Campaign, quartermaster: Quartermaster, asker: Member): MemberTest {
  const why = `${quartermaster.name} lends the goods on a success.`;
  return check(c, asker, 'persuasion', { rule: RULE, dc: requestDc(c, quartermaster), why });
}

/** What would be handed back now: the lent goods themselves, and the party's like in place of any that are gone. */
function toReturn(c: Campaign, g: Group, loan: Loan): Map<Item, number> {
  const isLent = (item: Item): boolean => ownerOf(c, item) === loan.id;
  const standsIn = (item: Item): boolean =>
    !isLent(item) && sameWare(item, loan.ware) && (ownerOf(c, item) === null || !loan.marked);
  const counts = new Map<Item, number>();
  function pick(which: (item: Item) => boolean, wanted: number): void {
    let left = wanted;
    for (const item of itemsAtHand(c, g)
      .filter(which)
      .sort((a, b) => b.count - a.count)) {
      if (left >= CRUMB) counts.set(item, Math.min(left, item.count));
      left -= item.count;
    }
  }
  pick(isLent, loan.count);
  pick(standsIn, loan.count - sum(c.items.filter(isLent), (item) => item.count));
  return counts;
}

/** How much of a loan the party could hand back now. */
export function returnable(c: Campaign, g: Group, loan: Loan): number {
  const held = sum([...toReturn(c, g, loan).values()], (count) => count);
  return held < LEAST ? 0 : held;
}

function closeLoan(c: Campaign, id: string): Loan {
  disown(c, id);
  return takeFrom(c.towns.loans, 'loan', id);
}

function lotsAskedFor({ stock }: Quartermaster, counts: number[]): Lot[] {
  const lots = counts.flatMap((count, i) => {
    const lot = stock[i] ?? refuse('The stock has changed. Ask again.');
    if (count > lot.count) refuse(`There are only ${number(lot.count, 2)}.`, `counts.${i}`);
    return count < LEAST ? [] : { ware: lot.ware, count };
  });
  return lots.length ? lots : refuse('Ask for at least one thing.');
}

function lend(c: Campaign, g: Group, quartermaster: Quartermaster, lots: Lot[]): void {
  const taken = lots.map(({ ware, count }) => ({ ware, count: -count }));
  quartermaster.stock = merged([...quartermaster.stock, ...taken]).filter((lot) => lot.count >= LEAST);
  for (const lot of lots) {
    const loan = addTo(c, c.towns.loans, 'loan', {
      place: quartermaster.place,
      ...lot,
      since: c.now,
      marked: true,
    });
    takeOn(c, g, lot.ware, lot.count, loan.id);
  }
}

function giveBack(c: Campaign, g: Group, table: Table, loan: Loan): void {
  const quartermaster = quartermasterOf(c, standingAt(c, g, loan.place).id);
  const count =
    returnable(c, g, loan) ||
    refuse(`The ${partyWord(c, g)} has none of it here. Fetch it, or write it off.`);
  for (const [item, part] of toReturn(c, g, loan)) removeItem(c, item, part);
  quartermaster.stock = merged([...quartermaster.stock, { ware: loan.ware, count }]);
  loan.count -= count;
  if (loan.count < LEAST) closeLoan(c, loan.id);
  table.tell?.({
    kind: 'town',
    rule: RULE,
    to: 'all',
    text: say`${quartermaster} takes back ${itemWords(loan.ware, count)}.`,
    details: loan.count < LEAST ? [] : [say`Still on loan: ${itemWords(loan.ware, loan.count)}.`],
  });
}

export const requisitionCommands = {
  saveQuartermaster: command({
    input: v.omit(Quartermaster, ['standing']),
    label: (_, _g, { name }) => `Set up ${name}`,
    run(c, _, table, { place, name, stock }) {
      const text = say`${{ name }} keeps the stores at ${placeById(c, place)}.`;
      Object.assign(appoint(c, place), { name, stock: merged(stock) });
      table.tell?.({ kind: 'ruling', rule: RULE, to: 'dm', text });
    },
  }),

  removeQuartermaster: command({
    input: v.object({ place: Id }),
    label: (c, _, { place }) => `Remove ${quartermasterOf(c, place).name}`,
    run(c, _, table, { place }) {
      if (c.towns.loans.some((loan) => loan.place === place))
        refuse('Goods are still on loan. Return them or write them off first.');
      c.towns.quartermasters = c.towns.quartermasters.filter((one) => one.place !== place);
      table.tell?.({ kind: 'ruling', to: 'dm', text: say`${placeById(c, place)} has no quartermaster now.` });
    },
  }),

  setStanding: command({
    input: v.object({ place: Id, towards: v.picklist(STANDING_KEYS), standing: Standing }),
    label: () => 'Change a standing',
    run(c, _, table, { place, towards, standing }) {
      quartermasterOf(c, place).standing[towards] = standing;
      const text = say`The standing with ${STANDINGS[towards].toLowerCase()} of ${placeById(c, place)} is now ${signed(standing)}.`;
      table.tell?.({ kind: 'ruling', rule: RULE, to: 'dm', text });
    },
  }),

  requisition: command({
    /** A count for each lot of the stock, in its order. With no asker, it is the DM's word. */
    input: v.object({ counts: v.array(amount(0, 1_000_000)), asker: v.nullable(Id) }),
    label: () => 'Ask the quartermaster',
    run(c, g, table, { counts, asker }) {
      const quartermaster = quartermasterOf(c, standingAt(c, g).id);
      const lots = lotsAskedFor(quartermaster, counts);
      const member = asker === null ? null : memberById(c, asker);
      const result = member && testOne(table, requestCheck(c, quartermaster, member));
      const granted = result?.passed ?? true;
      if (granted) lend(c, g, quartermaster, lots);
      table.tell?.({
        kind: 'town',
        rule: RULE,
        who: member ? [member] : [],
        rolls: result ? [result.record] : [],
        to: 'all',
        weight: 'notable',
        text: say`${quartermaster} ${granted ? 'lends' : 'will not lend'} ${member ?? `the ${partyWord(c, g)}`} ${goodsWords(lots)}.`,
      });
    },
  }),

  returnLoan: command({
    input: v.object({ loan: Id }),
    label: (c, _, { loan }) => `Return ${wareName(find(c.towns.loans, loan, 'loan').ware)}`,
    run: (c, g, table, { loan }) => giveBack(c, g, table, find(c.towns.loans, loan, 'loan')),
  }),

  writeOffLoan: command({
    input: v.object({ loan: Id }),
    label: (c, _, { loan }) => `Write off ${wareName(find(c.towns.loans, loan, 'loan').ware)}`,
    run(c, _, table, { loan }) {
      const { ware, count, place } = closeLoan(c, loan);
      const text = say`${placeById(c, place)} writes off its loan of ${itemWords(ware, count)}.`;
      table.tell?.({ kind: 'town', rule: RULE, to: audienceAt(c, place), text });
    },
  }),
};
