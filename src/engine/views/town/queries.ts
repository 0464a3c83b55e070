import * as v from 'valibot';
import { scratchCopy, type Campaign } from '../../../rules/campaign';
import { orRefusal, Refusal } from '../../../rules/command';
import { chanceToPass } from '../../../rules/dice/odds';
import { coinText, worthOf } from '../../../rules/gear/coins';
import { holderName } from '../../../rules/gear/items';
import type { Item } from '../../../rules/gear/schema';
import { stockOf } from '../../../rules/gear/stock';
import { ableMembers } from '../../../rules/party/members';
import { LONG_REST } from '../../../rules/rest/schema';
import { sum } from '../../../rules/sums';
import { clockText, dateText } from '../../../rules/time/calendar';
import type { Line } from '../../../rules/towns/basket';
import { itemsAtHand } from '../../../rules/towns/goods';
import { stabledAt, stableText } from '../../../rules/towns/leaving';
import { NewOrder, termsOf } from '../../../rules/towns/orders';
import { quartermasterOf, requestCheck } from '../../../rules/towns/requisition';
import { restock, RestockDays } from '../../../rules/towns/restock';
import { daysStillToStay, stay, StayDays } from '../../../rules/towns/stay';
import { standingAt } from '../../../rules/towns/ties';
import { minutesUntilBedtime } from '../../../rules/travel/day';
import { inTown } from '../../../rules/travel/whereabouts';
import { number, percent, pounds } from '../../../rules/words';
import { Rehearsal } from '../../rehearsal';
import type { Option } from '../parts';
import { feedWarnings } from './left-behind';
import { placeView } from './place';
import { basketView, billView, type BillView } from './shop';

function restockPreview(
  c: Campaign,
  { lines, days }: { lines: Line[]; days: number },
): { lines: Line[]; notes: string[]; fault: string | null } {
  const parsed = v.safeParse(RestockDays, days);
  if (!parsed.success) return { lines, notes: [], fault: parsed.issues[0].message };
  const filled = orRefusal(() => restock(c, lines, days));
  return filled instanceof Refusal ? { lines, notes: [], fault: filled.message } : { ...filled, fault: null };
}

/** Coins in hand less debts. */
function meansOf(c: Campaign): number {
  return worthOf(c.purse) - sum(Object.values(c.towns.owedCp), (cp) => cp);
}

/** The evening that is left, and the night's sleep after it. */
function tonight(c: Campaign): { eveningMinutes: number; hint: string } {
  const eveningMinutes = c.rest ? 0 : minutesUntilBedtime(c);
  const up = c.now + eveningMinutes + LONG_REST - (c.rest?.minutes ?? 0);
  return { eveningMinutes, hint: `Up at ${clockText(up)}` };
}

function stayPreview(c: Campaign, days: number): { lines: string[]; warnings: string[] } {
  if (!v.is(StayDays, days)) return { lines: [], warnings: [] };
  const after = scratchCopy(c);
  const table = new Rehearsal();
  stay(after, table, days);
  const cp = meansOf(c) - meansOf(after);
  const end = `${clockText(after.now)} on ${dateText(c, after.now)}`;
  return {
    lines: [
      table.stopped ? `If all goes to plan, the clock stops at ${end}. ${table.stopped}` : `Until ${end}.`,
      cp ? `Board and wages come to ${coinText(cp)}.` : 'There is no board or wage to pay.',
      inTown(c) ? 'The inn feeds the party.' : 'This is no town: the party camps, and lives off its stores.',
    ],
    warnings: billView(c, 'purse', cp).warnings,
  };
}

function orderPreview(c: Campaign, input: v.InferInput<typeof NewOrder>): BillView & { terms: string } {
  const order = v.safeParse(NewOrder, input);
  if (!order.success) return { terms: '', shares: [], warnings: [] };
  const { costCp, dueAt, warnings } = termsOf(c, order.output);
  const bill = billView(c, order.output.payer, costCp);
  return {
    terms: `${coinText(costCp)}, paid now. Due on ${dateText(c, dueAt)}.`,
    shares: bill.shares,
    warnings: [...warnings, ...bill.warnings],
  };
}

function billPreview(c: Campaign, input: { payer: string; cp: number }): BillView {
  return billView(c, input.payer, input.cp);
}

/** The likeliest to succeed comes first. */
function askers(c: Campaign): Option<string | null>[] {
  const quartermaster = quartermasterOf(c, standingAt(c).id);
  const odds = ableMembers(c).map((member) => {
    const test = requestCheck(c, quartermaster, member);
    return { member, chance: chanceToPass(test, test.dc) };
  });
  return [
    ...odds
      .sort((a, b) => b.chance - a.chance)
      .map(({ member, chance }) => ({ value: member.id, label: `${member.name}: ${percent(chance)}` })),
    { value: null, label: 'The DM’s word: no roll' },
  ];
}

interface Belongings {
  stable: Option[];
  items: { id: string; name: string; note: string; count: number }[];
}

/** What the party could leave where it stands, or what it could collect there. */
function belongings(c: Campaign, collecting: boolean): Belongings {
  const { id: place } = standingAt(c);
  const note = (item: Item): string =>
    `${number(item.count, 2)}${collecting ? '' : ` with ${holderName(c, item.holder)}`}, ${pounds(item.count * item.pounds)}`;
  return {
    stable: stabledAt(c, collecting ? place : null).map((one) => ({
      value: one.id,
      label: stableText(c, one),
    })),
    items: (collecting ? stockOf(c, place).items : itemsAtHand(c)).map((item) => ({
      id: item.id,
      name: item.name,
      note: note(item),
      count: item.count,
    })),
  };
}

export const townQueries = {
  placeView,
  basketView,
  restockPreview,
  stayPreview,
  daysStillToStay,
  tonight,
  orderPreview,
  billPreview,
  askers,
  belongings,
  feedWarnings,
};
