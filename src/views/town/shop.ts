import { scratchCopy, type Campaign } from '../../rules/state/campaign';
import { holderName, sameWare } from '../../rules/gear/items';
import { ownerOf } from '../../rules/gear/owners';
import { mushingNeeded, mushingOf } from '../../rules/animals/carriers';
import { LARGEST_TEAM } from '../../rules/animals/stable';
import { travellers } from '../../rules/party/members';
import { bandOf } from '../../rules/party/bands';
import { sum } from '../../rules/basics/sums';
import { dealOf, handOverDeals, isLivestock, offersAt, type Deal, type Line } from '../../rules/towns/basket';
import { sharerName, sharesOf, type Share, shareWords } from '../../rules/towns/bill';
import { saleKey } from '../../rules/towns/counter';
import { itemsAtHand } from '../../rules/towns/goods';
import type { Offer, Shelf } from '../../rules/towns/offer';
import { standingAt } from '../../rules/towns/ties';
import type { Place } from '../../rules/state/map';
import { coinText, counted, listed, number, pounds, plural } from '../../rules/basics/words';
import { why, type Option, type Why } from '../parts';
import { carryingView, walkerWarnings, type Carrying } from './carrying';
import { orRefusal, Refusal } from '../../rules/basics/refusal';
import { sameGroup, type Group } from '../../rules/state/group';
import { wareName } from '../../rules/basics/amounts';

export interface OfferView {
  key: string;
  shelf: Shelf;
  name: string;
  note: string;
  price: string;
  most: number | null;
}

export interface ShopView {
  /** False where there is only a find's buyer. */
  sells: boolean;
  offers: OfferView[];
  /** The size of team to offer first, and for each size from 1 up, the training that nobody has for it. */
  teams: { usual: number; lacks: (string | null)[] };
  prices: { text: string; why: Why };
  holders: Option<string | null>[];
}

function priceText(cp: number): string {
  return cp < 10 && cp % 1 ? `${number(cp, 2)} cp` : coinText(cp);
}

const FULL_TEAM = 8;

function teamsView(c: Campaign, g: Group): ShopView['teams'] {
  const skill = c.house.animals.mushersNeedTraining
    ? Math.max(0, ...travellers(c, g).map(mushingOf))
    : Infinity;
  const lacks = Array.from({ length: LARGEST_TEAM }, (_, index) => {
    const needed = mushingNeeded(index + 1);
    return needed > skill
      ? `Nobody has the Animal Handling ${needed > 1 ? 'expertise' : 'proficiency'} to drive it`
      : null;
  });
  // A team that needs no training at all is too small to draw its musher.
  return { usual: skill < mushingNeeded(FULL_TEAM) ? FULL_TEAM - 1 : FULL_TEAM, lacks };
}

export function shopView(c: Campaign, g: Group, place: Place): ShopView | null {
  const offers = [...offersAt(c, g, place).values()];
  if (!offers.length) return null;
  const text = place.pricePercent === 100 ? 'List prices' : `${place.pricePercent}% of list prices`;
  const selling = `The shop pays ${c.house.towns.sellPercent}% of what it charges.`;
  return {
    sells: place.shop,
    offers: offers.map(({ key, shelf, name, note, priceCp, most = null }) => ({
      key,
      shelf,
      name,
      note,
      most,
      price: priceText(priceCp),
    })),
    teams: teamsView(c, g),
    prices: { text, why: why('town.prices', text, selling, 'To haggle, type a price in the basket.') },
    holders: [
      { value: null, label: 'Best fit' },
      ...bandOf(c, g).holders.map((value) => ({ value, label: holderName(c, value) })),
      { value: place.id, label: 'Left here' },
    ],
  };
}

export interface LineView {
  name: string;
  /** Before haggling. */
  priceGp: string;
  most: number | null;
  isCargo: boolean;
  total: string;
  fault: string | null;
}

export interface BillView {
  shares: string[];
  warnings: string[];
}

export interface BasketView extends BillView {
  lines: Record<string, LineView>;
  /** Why the basket cannot be paid for as it stands. */
  fault: string | null;
  action: string;
  totalLabel: string;
  total: string;
  /** The total and a count of the warnings, which can be out of sight. */
  summary: string;
  weight: string;
  carrying: Carrying[];
  /** Whether it holds anything to ride. */
  canSeat: boolean;
}

export function billView(c: Campaign, g: Group, payer: string, cp: number): BillView {
  const shares = orRefusal((): Share[] => sharesOf(c, g, payer, cp).filter((share) => share.cp));
  if (shares instanceof Refusal) return { shares: [], warnings: [shares.message] };
  const short = shares.filter((share) => share.shortCp);
  const lack = `${plural(short.length, 'is', 'are')} ${coinText(sum(short, (share) => share.shortCp))} short`;
  return {
    shares: shares.length > 1 ? shares.map((share) => shareWords(share).text) : [],
    warnings: short.length ? [`${listed(short.map(sharerName))} ${lack}, which will be owed.`] : [],
  };
}

function lineView(offer: Offer | undefined, deal: Deal | Refusal): LineView {
  const refused = deal instanceof Refusal;
  return {
    name: offer ? `${offer.shelf === 'sell' ? 'Sell ' : ''}${offer.name}` : 'No longer on offer',
    priceGp: offer ? number(offer.priceCp / 100, 4) : '',
    most: offer?.most ?? null,
    isCargo: offer?.cargoPounds !== undefined,
    total: refused ? '' : `${deal.cp < 0 ? '+' : ''}${coinText(Math.abs(deal.cp))}`,
    fault: refused ? deal.message : null,
  };
}

function loanWarnings(c: Campaign, g: Group, deals: readonly Deal[]): string[] {
  return itemsAtHand(c, g)
    .filter((item) => deals.some((deal) => deal.offer.key === saleKey(item)))
    .filter((item) =>
      c.towns.loans.some((loan) => (loan.marked ? loan.id === ownerOf(c, item) : sameWare(loan.ware, item))),
    )
    .map((item) => `${wareName(item)} is on loan from a quartermaster.`);
}

export function basketView(
  c: Campaign,
  g: Group,
  { lines, payer, seat = false }: { lines: Line[]; payer: string; seat?: boolean },
): BasketView {
  const offers = offersAt(c, g, standingAt(c, g));
  const priced = lines.map((line) => ({ key: line.offer, deal: orRefusal(() => dealOf(offers, line)) }));
  const deals = priced.flatMap(({ deal }) => (deal instanceof Refusal ? [] : deal));
  const after = scratchCopy(c);
  const refusal = orRefusal(() => handOverDeals(after, sameGroup(after, g), deals, seat));
  const cp = sum(deals, (deal) => deal.cp);
  const bill = billView(c, g, payer, cp);
  const carrying = carryingView(c, g, after);
  const canSeat = deals.some((deal) => isLivestock(deal.offer));
  const warnings = [
    ...bill.warnings,
    ...loanWarnings(c, g, deals),
    ...(canSeat && seat ? walkerWarnings(after, sameGroup(after, g)) : []),
  ];
  const troubles = warnings.length + carrying.filter((load) => load.over).length;
  const total = coinText(Math.abs(cp));
  const faulty = deals.length < lines.length ? 'Put right the marked lines first.' : null;
  return {
    lines: Object.fromEntries(priced.map(({ key, deal }) => [key, lineView(offers.get(key), deal)])),
    fault: refusal instanceof Refusal ? refusal.message : faulty,
    action: cp < 0 ? 'Take payment' : 'Pay',
    totalLabel: cp < 0 ? 'To receive' : 'To pay',
    total,
    summary: troubles ? `${total}, ${counted(troubles, 'warning')}` : total,
    weight: pounds(sum(deals, ({ offer, count }) => (offer.cargoPounds ?? 0) * count)),
    carrying,
    canSeat,
    shares: bill.shares,
    warnings,
  };
}
