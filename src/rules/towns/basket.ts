import * as v from 'valibot';
import { balanceLoads } from '../travel/balance';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { amount, Id } from '../basics/fields';
import { HowMany } from '../state/gear';
import { bandOf } from '../party/bands';
import { sum } from '../basics/sums';
import type { Place } from '../state/map';
import { number } from '../basics/words';
import { Payer, settle } from './bill';
import { goodsForSale, goodsToSell } from './counter';
import { animalsToSell, livestockForSale, vehiclesToSell } from './livestock';
import type { Offer, Shelf } from './offer';
import { refillsForSale } from './refills';
import { TOWN_LIMIT } from '../state/towns';
import { standingAt } from './ties';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say, type Sentence, joined } from '../basics/sentences';

export const Line = v.object({
  offer: v.string(),
  count: HowMany,
  /** The price of one after haggling. */
  priceGp: v.optional(v.nullable(amount(0, 10_000_000)), null),
  holder: v.optional(v.nullable(Id), null),
});
export type Line = v.InferInput<typeof Line>;

export interface Deal {
  offer: Offer;
  count: number;
  holder: string | null;
  haggled: boolean;
  /** Negative for a sale. */
  cp: number;
}

/** Without a shop there is only a find's own buyer. */
export function offersAt(c: Campaign, g: Group, place: Place): Map<string, Offer> {
  const stocks = place.shop
    ? [
        vehiclesToSell(c, g, place),
        goodsToSell(c, g, place),
        animalsToSell(c, g, place),
        livestockForSale(c, place),
        refillsForSale(c, g, place),
        goodsForSale(c, place),
      ]
    : [goodsToSell(c, g, place)];
  return new Map(stocks.flat().map((offer) => [offer.key, offer]));
}

/** Refuses a line that makes no sense. Parts of a copper are rounded down. */
export function dealOf(offers: Map<string, Offer>, given: Line): Deal {
  const parsed = v.safeParse(Line, given);
  if (!parsed.success) refuse(parsed.issues[0].message);
  const { count, priceGp, holder } = parsed.output;
  const offer = offers.get(given.offer) ?? refuse('That cannot be bought or sold here.');
  const { most = Infinity, name } = offer;
  if (count > most + 0.005) refuse(`${name}: ${number(most, 2)} at most.`);
  if (!Number.isInteger(count) && Number.isInteger(offer.most ?? 0)) refuse(`${name}: enter a whole number.`);
  // The hair's breadth keeps 0.29 gp, which is 28.999… cp in binary, from losing a copper.
  const cp = Math.floor(count * (priceGp === null ? offer.priceCp : priceGp * 100) + 1e-6);
  return { offer, count, holder, haggled: priceGp !== null, cp: offer.shelf === 'sell' ? -cp : cp };
}

export function isLivestock({ shelf }: Offer): boolean {
  return shelf === 'teams' || shelf === 'animals';
}

/**
 * Goods are sold before the animals that carry them. New sleds and mounts come next, and with `seat` their
 * riders, so that what is bought is stowed around those and around whatever has a carrier named.
 */
export function handOverDeals(
  c: Campaign,
  g: Group,
  deals: readonly Deal[],
  seat: boolean,
  table: Table | null = null,
): void {
  const close = (which: Deal[]): void =>
    which.forEach((deal) => deal.offer.close(c, g, deal.count, deal.holder));
  const on = (...shelves: Shelf[]): Deal[] => deals.filter((deal) => shelves.includes(deal.offer.shelf));
  const stabled = deals.filter((deal) => isLivestock(deal.offer));
  const isGoods = (deal: Deal): number => Number(deal.offer.key.startsWith('sell:item'));
  close(on('sell').sort((a, b) => isGoods(b) - isGoods(a)));
  close(stabled);
  if (seat && stabled.length) balanceLoads(c, g);
  for (const { offer } of deals) offer.finish?.(c, g, table);
  const carriers = [g.at, ...bandOf(c, g).holders];
  const stranded = deals.find(({ holder }) => holder !== null && !carriers.includes(holder));
  if (stranded) refuse(`${stranded.offer.name}: that carrier is not with the ${partyWord(c, g)}.`);
  // Gear is what is worn, which must be on its wearers before their sleds are filled.
  close([...on('gear'), ...on('supplies')].sort((a, b) => Number(!a.holder) - Number(!b.holder)));
}

function dealWords({ offer, count }: Deal): Sentence {
  const name = offer.words ?? say`${offer}`;
  return count === 1 ? name : say`${name} × ${number(count, 2)}`;
}

function sideWords(verb: string, deals: readonly Deal[]): Sentence[] {
  const what = deals.length > 3 ? `${deals.length} kinds of goods` : deals.map(dealWords);
  return deals.length ? [say`${verb} ${what} for ${{ cp: Math.abs(sum(deals, (deal) => deal.cp)) }}`] : [];
}

export const basketCommands = {
  trade: command({
    input: v.object({
      lines: v.pipe(v.array(Line), v.minLength(1, 'The basket is empty.'), v.maxLength(TOWN_LIMIT)),
      payer: Payer,
      /** Whether to balance the loads if animals or vehicles are bought. */
      seat: v.optional(v.boolean(), false),
    }),
    label: (c, g) => `Trade at ${standingAt(c, g).name}`,
    run(c, g, table, { lines, payer, seat }) {
      const place = standingAt(c, g);
      const offers = offersAt(c, g, place);
      if (new Set(lines.map((line) => line.offer)).size < lines.length)
        refuse('A line is in the basket twice.');
      const deals = lines.map((line) => dealOf(offers, line));
      const sold = deals.filter((deal) => deal.offer.shelf === 'sell');
      const bought = deals.filter((deal) => !sold.includes(deal));
      handOverDeals(c, g, deals, seat, table);
      settle(c, g, table, {
        place: place.id,
        cp: sum(deals, (deal) => deal.cp),
        payer,
        rule: 'town.prices',
        text: say`At ${place} the ${partyWord(c, g)} ${joined([...sideWords('sells', sold), ...sideWords('buys', bought)], ', and ')}.`,
        details: deals.map(
          (deal) =>
            say`${sold.includes(deal) ? 'Sold' : 'Bought'} ${dealWords(deal)}: ${{ cp: Math.abs(deal.cp) }}${deal.haggled ? ', after haggling' : ''}.`,
        ),
      });
    },
  }),
};
