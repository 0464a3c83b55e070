import * as v from 'valibot';
import type { Campaign } from '../../rules/state/campaign';
import { chanceToPass } from '../../rules/basics/dice/odds';
import { worthOf } from '../../rules/state/coins';
import { holderName, toldByWeight, soldByThePound } from '../../rules/gear/items';
import type { Item } from '../../rules/state/gear';
import { stockOf } from '../../rules/gear/stock';
import { ableMembers } from '../../rules/party/members';
import { sleepLeft } from '../../rules/state/rest';
import { sum } from '../../rules/basics/sums';
import { clockText } from '../../rules/basics/calendar';
import type { Line } from '../../rules/towns/basket';
import { itemsAtHand } from '../../rules/towns/goods';
import { stabledAt, stableText } from '../../rules/towns/leaving';
import { NewOrder, termsOf } from '../../rules/towns/orders';
import { quartermasterOf, requestCheck } from '../../rules/towns/requisition';
import { restock, RestockDays } from '../../rules/towns/restock';
import { daysStillToStay, stay, StayDays } from '../../rules/play/towns/stay';
import { standingAt } from '../../rules/towns/ties';
import { inTown } from '../../rules/map/whereabouts';
import { coinText, number, percent, pounds } from '../../rules/basics/words';
import { Rehearsal } from '../../rules/play/rehearsal';
import { type Option, present } from '../parts';
import { feedWarnings } from './left-behind';
import { placeView } from './place';
import { basketView, billView, type BillView } from './shop';
import { orRefusal, Refusal } from '../../rules/basics/refusal';
import { eveningLeft } from '../../rules/camp/bedtime';
import { dateText } from '../../rules/state/dates';
import { type Group, partyWord } from '../../rules/state/group';
import { whyStopped } from '../../rules/state/table';
import { copyAlone } from '../../rules/party/alone';
import { wareName } from '../../rules/basics/amounts';

function restockPreview(
  c: Campaign,
  g: Group,
  { lines, days }: { lines: Line[]; days: number },
): { lines: Line[]; notes: string[]; fault: string | null } {
  const parsed = v.safeParse(RestockDays, days);
  if (!parsed.success) return { lines, notes: [], fault: parsed.issues[0].message };
  const filled = orRefusal(() => restock(c, g, lines, days));
  return filled instanceof Refusal ? { lines, notes: [], fault: filled.message } : { ...filled, fault: null };
}

/** Coins in hand less debts. */
function meansOf(c: Campaign, g: Group): number {
  return worthOf(g.purse) - sum(Object.values(c.towns.owedCp), (cp) => cp);
}

/** The evening that is left, and the night's sleep after it. */
function tonight(c: Campaign, g: Group): { eveningMinutes: number; hint: string } {
  const eveningMinutes = eveningLeft(c, g);
  const up = c.now + eveningMinutes + sleepLeft(g.rest);
  return { eveningMinutes, hint: `Up at ${clockText(up)}` };
}

function stayPreview(c: Campaign, g: Group, days: number): { lines: string[]; warnings: string[] } {
  if (!v.is(StayDays, days)) return { lines: [], warnings: [] };
  const [after, afterGroup] = copyAlone(c, g);
  const table = new Rehearsal();
  stay(after, afterGroup, table, days);
  const cp = meansOf(c, g) - meansOf(after, afterGroup);
  const end = `${clockText(after.now)} on ${dateText(c, after.now)}`;
  return {
    lines: [
      table.stopped
        ? `If all goes to plan, the clock stops at ${end}. ${whyStopped(table)}`
        : `Until ${end}.`,
      cp ? `Board and wages come to ${coinText(cp)}.` : 'There is no board or wage to pay.',
      inTown(c, g)
        ? `The inn feeds the ${partyWord(c, g)}.`
        : `This is no town: the ${partyWord(c, g)} camps, and lives off its stores.`,
    ],
    warnings: billView(c, g, 'purse', cp).warnings,
  };
}

function orderPreview(
  c: Campaign,
  g: Group,
  input: v.InferInput<typeof NewOrder>,
): BillView & { terms: string } {
  const order = v.safeParse(NewOrder, input);
  if (!order.success) return { terms: '', shares: [], warnings: [] };
  const { costCp, dueAt, warnings } = termsOf(c, g, order.output);
  const bill = billView(c, g, order.output.payer, costCp);
  return {
    terms: `${coinText(costCp)}, paid now. Due on ${dateText(c, dueAt)}.`,
    shares: bill.shares,
    warnings: [...warnings, ...bill.warnings],
  };
}

function billPreview(c: Campaign, g: Group, input: { payer: string; cp: number }): BillView {
  return billView(c, g, input.payer, input.cp);
}

/** The likeliest to succeed comes first. */
function askers(c: Campaign, g: Group): Option<string | null>[] {
  const quartermaster = quartermasterOf(c, standingAt(c, g).id);
  const odds = ableMembers(c, g).map((member) => {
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
  items: { id: string; name: string; note: string; count: number; byWeight: boolean }[];
}

/** What the party could leave where it stands, or what it could collect there. */
function belongings(c: Campaign, g: Group, collecting: boolean): Belongings {
  const place = collecting ? standingAt(c, g).id : '';
  const note = (item: Item): string =>
    present([
      present([
        !toldByWeight(item, item.count) && number(item.count, 2),
        !collecting && `with ${holderName(c, item.holder)}`,
      ]).join(' '),
      pounds(item.count * item.pounds),
    ]).join(', ');
  return {
    stable: stabledAt(c, g, collecting ? place : null).map((one) => ({
      value: one.id,
      label: stableText(c, one),
    })),
    items: (collecting ? stockOf(c, place).items : itemsAtHand(c, g)).map((item) => ({
      id: item.id,
      name: wareName(item),
      byWeight: soldByThePound(item),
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
