import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { Count, Id } from '../basics/fields';
import { evenShares, pay, receive, worthOf } from '../state/coins';
import type { Coins } from '../state/gear';
import type { Happening } from '../basics/journal';
import { memberById, travellers } from '../party/members';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import { placeById } from '../map/whereabouts';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say, type Sentence } from '../basics/sentences';
import { audienceAt } from '../map/position';
import { checkWithinReach } from '../gear/reach';

/** 'purse', 'split' for even shares among those on the trip, or a member's id. */
export const Payer = v.optional(Id, 'purse');

export interface Share {
  /** Null for the purse. */
  member: Member | null;
  coins: Coins;
  /** Negative for takings. */
  cp: number;
  shortCp: number;
}

/** The odd coppers are paid by the richest and given to the poorest. */
function sharers(c: Campaign, g: Group, payer: Bill['payer'], cp: number): (Member | null)[] {
  if (typeof payer !== 'string') {
    const members = c.members.filter(({ id }) => payer.includes(id));
    return members.length ? members : [null];
  }
  if (payer === 'purse') return [null];
  checkWithinReach(c, g, payer, 'payer');
  if (payer !== 'split') return [memberById(c, payer)];
  if (!travellers(c, g).length) refuse('There is nobody on the trip to share it.', 'payer');
  return travellers(c, g).toSorted((a, b) => Math.sign(cp) * (worthOf(b.coins) - worthOf(a.coins)));
}

export function sharesOf(c: Campaign, g: Group, payer: Bill['payer'], cp: number): Share[] {
  const members = sharers(c, g, payer, cp);
  const amounts = evenShares(Math.abs(cp), members.length);
  return members.map((member, i) => {
    const coins = member?.coins ?? g.purse;
    const share = Math.sign(cp) * (amounts[i] ?? 0);
    return { member, coins, cp: share, shortCp: Math.max(0, share - worthOf(coins)) };
  });
}

export function sharerName({ member }: Share): string {
  return member?.name ?? 'The purse';
}

export function shareWords(share: Share): Sentence {
  const verb = share.cp < 0 ? 'gets' : 'pays';
  return say`${share.member ?? 'The purse'} ${verb} ${{ cp: Math.abs(share.cp) - share.shortCp }}.`;
}

interface Bill extends Omit<Happening, 'kind' | 'to'> {
  place: string;
  /** Negative for takings. */
  cp: number;
  /** A `Payer`, or those members of a list who are still in the party. */
  payer: string | readonly string[];
}

/** The one way that coins change hands at a place, so that each is in the journal. What cannot be paid is owed there. */
export function settle(c: Campaign, g: Group, table: Table, { place, cp, payer, ...news }: Bill): void {
  const shares = sharesOf(c, g, payer, cp);
  for (const share of shares) {
    if (share.cp < 0) receive(share.coins, -share.cp);
    else pay(share.coins, share.cp);
    if (!v.is(Count, share.coins.gp)) refuse('That is more gold than can be counted.');
  }
  const short = sum(shares, (share) => share.shortCp);
  if (short) c.towns.owedCp[place] = (c.towns.owedCp[place] ?? 0) + short;
  table.tell?.({
    ...news,
    kind: 'town',
    who: shares.flatMap((share) => share.member ?? []),
    to: audienceAt(c, place),
    text: short ? say`${news.text} ${{ cp: short }} of it is owed at ${placeById(c, place)}.` : news.text,
    details: [
      ...(news.details ?? []),
      ...shares.filter((share) => share.cp !== share.shortCp).map(shareWords),
    ],
  });
}

/** As much of the debt at a place as the payer has the coins for. */
export function payOff(c: Campaign, g: Group, table: Table, place: string, payer: string): void {
  const owed = clearDebt(c, place) || refuse('Nothing is owed there.');
  const paid = owed - sum(sharesOf(c, g, payer, owed), (share) => share.shortCp);
  if (!paid) refuse('They have no coins to pay with.', 'payer');
  const what =
    paid < owed
      ? say`pays ${{ cp: paid }} of its debt of ${{ cp: owed }}.`
      : say`settles its debt of ${{ cp: owed }} at ${placeById(c, place)}.`;
  settle(c, g, table, {
    place,
    cp: owed,
    payer,
    rule: 'supply.wealth',
    text: say`The ${partyWord(c, g)} ${what}`,
  });
}

/** Strikes out what is owed at a place, and gives how much it was. */
export function clearDebt(c: Campaign, place: string): number {
  const { [place]: owed = 0, ...others } = c.towns.owedCp;
  c.towns.owedCp = others;
  return owed;
}
