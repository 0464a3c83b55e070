import { why, type Why } from '../parts';
import type { Campaign } from '../../rules/state/campaign';
import { worthOf } from '../../rules/state/coins';
import { sum } from '../../rules/basics/sums';
import type { Line } from '../../rules/towns/basket';
import { whyStuck } from '../../rules/play/day/march';
import { placeHere } from '../../rules/map/whereabouts';
import { coinText, capitalised, counted, percent, pounds } from '../../rules/basics/words';
import type { Odds } from '../../forecast/odds';
import type { Packing } from '../../forecast/packing';
import { beastOfBurden } from '../../forecast/shopping';
import type { Chance } from './chances';
import { deadlineChance, safeChance, shortageChance } from './figures';
import { whenText } from './names';
import { undoingOf } from './verdict';
import { carriersOnTrip } from '../../rules/party/roster';
import { sameGroup, type Group, partyWord } from '../../rules/state/group';
import { partyOn } from '../../forecast/trip';

export interface PackingView {
  lines: Line[];
  /** Whether it proved to be enough. */
  claim: string;
  rows: { name: string; count: number; weight: string; cost: string }[];
  weight: string;
  cost: string;
  /** Whether it can be carried, and what to do if not. */
  load: { text: string; fits: boolean };
  notes: string[];
  atShop: boolean;
  /** How the list changes the odds. */
  gains: { label: string; before: Chance; after: Chance }[];
  arrival: { label: string; before: string; after: string };
  /** What to say when there is nothing on the list. */
  nothing: string;
  why: Why;
}

function loadOf(
  c: Campaign,
  g: Group,
  { after, over, overWithout, beasts, balanced, cut }: Packing,
): PackingView['load'] {
  const kinds = carriersOnTrip(c, g).map((one) => one.kind);
  const bearers = kinds.includes('dogsled')
    ? 'The sleds'
    : kinds.length
      ? 'The animals'
      : `The ${partyWord(c, g)}`;
  const stuck = !over && whyStuck(after, sameGroup(after, g));
  if (stuck) return { fits: false, text: `No list will get them moving. ${stuck}` };
  if (cut === 'wood' && !beasts)
    return {
      fits: true,
      text: `${bearers} can take it, but not all the wood. They gather the rest on the way.`,
    };
  if (!over && !beasts && !cut)
    return { fits: true, text: `${bearers} can take it${balanced ? ', once the loads are balanced' : ''}.` };
  const trouble = `${bearers} can’t take it: ${pounds(Math.ceil(overWithout))} too much.`;
  const kind = beastOfBurden(c, g);
  if (over || cut === 'all') {
    const less = over ? '' : ', so the list stops at what they can';
    return { fits: false, text: `${trouble} No number of ${kind}s would do${less}. Break the trip up.` };
  }
  const help =
    kind === 'dog' && !kinds.includes('dogsled')
      ? `A sled and ${counted(beasts, 'dog')}`
      : counted(beasts, `more ${kind}`);
  return { fits: false, text: `${trouble} ${help} would, so the list includes that and the feed.` };
}

function claimOf(after: Odds): string {
  const safe = safeChance(after);
  if (safe.tone !== 'good') return `Sees everyone through on only ${safe.text} of trips`;
  return after.anyRanOut <= after.trips / 20
    ? 'Enough on 19 trips in 20'
    : `Enough on only ${percent(1 - after.anyRanOut / after.trips)} of trips`;
}

function medianText({ arrivals, trip }: Odds): string {
  return capitalised(whenText(trip.start, arrivals.at(0.5)));
}

export function packingView(before: Odds, packing: Packing, after: Odds): PackingView {
  const c = before.trip.start;
  const g = partyOn(before.trip);
  const { lines, deals, cp } = packing;
  const atShop = !!placeHere(c, g)?.shop;
  const lacking = cp - worthOf(g.purse);
  const weightOf = ({ offer, count }: (typeof deals)[number]): number => (offer.cargoPounds ?? 0) * count;
  return {
    lines,
    claim: claimOf(after),
    rows: deals.map((deal) => ({
      name: deal.offer.name,
      count: deal.count,
      weight: weightOf(deal) ? pounds(weightOf(deal)) : '',
      cost: coinText(deal.cp),
    })),
    weight: pounds(sum(deals, weightOf)),
    cost: coinText(cp),
    load: loadOf(c, g, packing),
    notes: [
      ...(lacking > 0 ? [`The purse is ${coinText(lacking)} short.`] : []),
      ...(atShop ? [] : ['There is no shop here, so these are list prices.']),
    ],
    atShop,
    gains: [safeChance, deadlineChance, shortageChance].flatMap((chance) => {
      const [without, withList] = [chance(before), chance(after)];
      return without && withList ? { label: without.why.title, before: without, after: withList } : [];
    }),
    arrival: { label: 'Half are in by', before: medianText(before), after: medianText(after) },
    nothing:
      safeChance(after).tone === 'good'
        ? 'Nothing more to buy.'
        : `More stores would not help: ${undoingOf(after)}.`,
    why: why(
      'town.prices',
      'The packing list',
      'The winter gear that they lack, and the stores to add so that none runs out on at least 19 trips in 20.',
      'Weight slows a party, and a slow party eats more, so the trip is played again with the list aboard until the list stops changing.',
      c.house.food !== 'pounds' && 'Survival Dice are filled, but no purchase can stop one running out.',
      'Nothing is bought on the way, though a night in a town costs no stores.',
    ),
  };
}
