import { outlookOf } from '../../forecast/outlook';
import { present, why, type Why } from '../parts';
import { STEPS_A_MILE } from '../../rules/state/travel';
import { destinationOf, placeById } from '../../rules/map/whereabouts';
import { counted, miles, number, thousands, plural } from '../../rules/basics/words';
import type { Forecast } from '../../forecast/forecast';
import type { Odds } from '../../forecast/odds';
import { UNDER_WAY } from '../../forecast/plan';
import { marginOf } from '../../forecast/spread';
import { arrivalView, type ArrivalView } from './arrival';
import type { Chance } from './chances';
import { comparisonOf, type Comparison } from './comparison';
import { animalChance, deadlineChance, riskChances, safeChance, shortageChance } from './figures';
import { harmViews, type HarmView } from './harms';
import { whenText } from './names';
import { packingView, type PackingView } from './packing';
import { storeViews, type StoreView } from './stores';
import { verdictOf, type Verdict } from './verdict';
import { mainGroup } from '../../rules/state/group';
import { faresClause } from '../legs';
import { lengthOf, splitAt } from '../../rules/map/legs';
import { raceViews, type RaceView } from './races';

/** All that the Plan screen draws of a forecast. */
export interface Report {
  progress: number;
  basis: { text: string; why: Why };
  route: string;
  verdict: Verdict;
  figures: Chance[];
  arrival: ArrivalView;
  /** How Travel's time stands to these, for the journey under way. */
  onTravel: string | null;
  races: RaceView[];
  stores: StoreView[];
  members: { id: string; name: string; risks: Chance[] }[];
  animals: Chance | null;
  harms: HarmView[];
  /** Null while it is being worked out. */
  packing: PackingView | null;
  comparison: Comparison;
}

function routeText({ trip: { start, back } }: Odds): string {
  const g = mainGroup(start);
  const { journey } = g;
  if (!journey) return '';
  const steps = lengthOf(journey.legs) - journey.covered + (back ? lengthOf(back.course.legs) : 0);
  const home = back ? ` and back to ${placeById(start, journey.origin).name}` : '';
  const [, ahead] = splitAt(journey.legs, journey.covered);
  const fares = faresClause(g, ahead, back?.course.legs);
  return `To ${placeById(start, destinationOf(journey)).name}${home}, ${miles(steps / STEPS_A_MILE)}${fares}`;
}

function basisOf({ trips, trip }: Odds): Report['basis'] {
  const margin = number(marginOf(trips) * 100, trips < 2000 ? 0 : 1);
  const text = `${thousands(trips)} ${plural(trips, 'trip')}, ±${counted(Number(margin), 'point')}`;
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
      'There are no fights, avalanches or hail, and no magic beyond standing spells and the boons that they have now.',
    ),
  };
}

function onTravel({ campaign, plan }: Forecast): string | null {
  const arrival =
    plan.to === UNDER_WAY && !plan.back ? outlookOf(campaign, mainGroup(campaign)).arrival : null;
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
    verdict: verdictOf(odds, packed && packed.odds, harms),
    figures: present([safeChance(odds), deadlineChance(odds), shortageChance(odds), down, wornOut]).slice(
      0,
      4,
    ),
    arrival: arrivalView(odds),
    onTravel: onTravel(forecast),
    races: raceViews(forecast),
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
