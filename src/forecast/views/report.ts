import { outlookOf } from '../../engine/outlook';
import { present, why, type Tone, type Why } from '../../engine/views/parts';
import { sceneName } from '../../rules/hazards/guard';
import { best } from '../../rules/sums';
import { STEPS_A_MILE } from '../../rules/travel/schema';
import { destinationOf, lengthOf, placeById } from '../../rules/travel/whereabouts';
import { counted, miles, number, percent } from '../../rules/words';
import type { Forecast } from '../forecast';
import type { Odds } from '../odds';
import { UNDER_WAY } from '../plan';
import { marginOf } from '../spread';
import { arrivalView, failuresOf, type ArrivalView } from './arrival';
import { thousands, type Chance } from './chances';
import { comparisonOf, type Comparison } from './comparison';
import { animalChance, deadlineChance, riskChances, safeChance, shortageChance } from './figures';
import { harmViews, type HarmView } from './harms';
import { whenText } from './names';
import { packingView, type PackingView } from './packing';
import { storeViews, type StoreView } from './stores';

/** All that the Plan screen draws of a forecast. */
export interface Report {
  progress: number;
  basis: { text: string; why: Why };
  route: string;
  verdict: { tone: Tone; headline: string; text: string };
  figures: Chance[];
  arrival: ArrivalView;
  /** How Travel's time stands to these, for the journey under way. */
  onTravel: string | null;
  stores: StoreView[];
  members: { id: string; name: string; risks: Chance[] }[];
  animals: Chance | null;
  harms: HarmView[];
  /** Null while it is being worked out. */
  packing: PackingView | null;
  comparison: Comparison;
}

function routeText({ trip: { start, back } }: Odds): string {
  const { journey } = start;
  if (!journey) return '';
  const steps = lengthOf(journey.legs) - journey.covered + (back ? lengthOf(back.course.legs) : 0);
  const home = back ? ` and back to ${placeById(start, journey.origin).name}` : '';
  return `To ${placeById(start, destinationOf(journey)).name}${home}, ${miles(steps / STEPS_A_MILE)}`;
}

function headlineOf(odds: Odds): Omit<Report['verdict'], 'text'> {
  const safe = safeChance(odds);
  const inTime = deadlineChance(odds)?.share ?? 1;
  const bad = (headline: string) => ({ tone: 'bad', headline }) as const;
  const warn = (headline: string) => ({ tone: 'warn', headline }) as const;
  if (odds.fates.arrived < odds.trips / 2) return bad('They will most likely never arrive.');
  if (safe.share < 0.5) return bad('Someone will most likely die on the way.');
  if (safe.tone !== 'good') return { tone: safe.tone, headline: 'They may not all make it.' };
  if (inTime < 0.5) return bad('They should make it, but not in time.');
  if (inTime < 0.95) return warn('They should make it, but may be late.');
  if (odds.anyone.down + odds.anyone.wornOut > odds.trips / 4)
    return warn('They should make it, the worse for wear.');
  if (shortageChance(odds).tone !== 'good') return warn('They should make it, but may run short.');
  return { tone: 'good', headline: 'They should make it.' };
}

function timesText({ arrivals, farEnd, trip }: Odds): string | null {
  const [median, slow, there] = [arrivals.at(0.5), arrivals.at(0.9), farEnd.at(0.5)];
  const when = (moment: number): string => whenText(trip.start, moment);
  if (median === Infinity) return null;
  const typically = trip.back
    ? `They typically get there by ${when(there)}, and are back by ${when(median)}.`
    : `They typically arrive by ${when(median)}.`;
  return slow === median || slow === Infinity
    ? typically
    : `${typically} Nine times in ten they are in by ${when(slow)}.`;
}

function verdictText(odds: Odds, harms: HarmView[]): string {
  const { trips, anyone, stores } = odds;
  const scarcest = best(stores, (store) => store.ranOut);
  const doomed = odds.fates.arrived < 0.9 * trips;
  const [worst] = harms;
  const scene = sceneName(odds.trip.start);
  return present([
    timesText(odds),
    ...(doomed ? failuresOf(odds) : []),
    anyone.dead > (doomed ? odds.fates.dead : 0) &&
      `Someone dies on ${percent(anyone.dead / trips)} of trips.`,
    scarcest &&
      scarcest.ranOut > 0 &&
      `${scarcest.store.name} ${scarcest.store.use ? 'runs' : 'run'} out on ${percent(scarcest.ranOut / trips)} of trips.`,
    worst?.causes[0] &&
      anyone.down + anyone.wornOut > trips / 20 &&
      `${worst.causes[0].name}: ${worst.causes[0].text} of all ${worst.title.replace(/^\w[a-z]/, (start) => start.toLowerCase())}.`,
    scene && `This leaves out the rest of the ${scene} that is under way.`,
  ]).join(' ');
}

function basisOf({ trips, trip }: Odds): Report['basis'] {
  const margin = number(marginOf(trips) * 100, trips < 2000 ? 0 : 1);
  const text = `${thousands(trips)} ${trips === 1 ? 'trip' : 'trips'}, ±${counted(Number(margin), 'point')}`;
  return {
    text,
    why: why(
      'time.clock',
      'How the odds are found',
      `The whole trip was played ${thousands(trips)} times by this campaign’s own rules, on other dice than the campaign’s.`,
      `Each percentage is within ${margin} points of the truth, 19 times in 20.`,
      trip.weatherAsRolled
        ? 'Every trip meets the weather that this campaign will meet.'
        : 'The present weather holds to the end of its block, and each trip rolls its own after that.',
      'There are no fights, avalanches or hail, and no spells beyond the boons that the party has now.',
    ),
  };
}

function onTravel({ campaign, plan }: Forecast): string | null {
  const arrival = plan.to === UNDER_WAY && !plan.back ? outlookOf(campaign).arrival : null;
  return arrival === null
    ? null
    : `Travel says ${whenText(campaign, arrival)}: leaving now, by the usual routine, in the weather as rolled, with nobody harmed.`;
}

export function reportOf(forecast: Forecast): Report {
  const { odds, packed } = forecast;
  const harms = harmViews(odds);
  const [wornOut, down] = riskChances(odds, odds.anyone, 'Someone');
  return {
    progress: forecast.progress,
    basis: basisOf(odds),
    route: routeText(odds),
    verdict: { ...headlineOf(odds), text: verdictText(odds, harms) },
    figures: present([safeChance(odds), deadlineChance(odds), shortageChance(odds), down, wornOut]).slice(
      0,
      4,
    ),
    arrival: arrivalView(odds),
    onTravel: onTravel(forecast),
    stores: storeViews(odds),
    members: odds.members.map((member) => ({
      id: member.id,
      name: member.name,
      risks: riskChances(odds, member, member.name),
    })),
    animals: animalChance(odds),
    harms,
    packing: packed && packingView(odds, packed.packing, packed.odds),
    comparison: comparisonOf(forecast),
  };
}
