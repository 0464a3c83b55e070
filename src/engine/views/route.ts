import type { Campaign } from '../../rules/campaign';
import { clamp } from '../../rules/sums';
import { clockText, dayOf, dayText } from '../../rules/time/calendar';
import { splitAt } from '../../rules/travel/course';
import { STEPS_A_MILE, type Journey, type Terrain } from '../../rules/travel/schema';
import { partyPace } from '../../rules/travel/speed';
import { destinationOf, lengthOf, placeById, positionOn } from '../../rules/travel/whereabouts';
import { counted, miles, number } from '../../rules/words';
import { HORIZON_DAYS, type Outlook } from '../outlook';
import { why, type Why } from './parts';
import { paceView } from './pace';

export interface RouteView {
  title: string;
  progress: string;
  arrival: { text: string; why: Why };
  legs: { miles: number; done: number; terrain: Terrain }[];
  pace: { text: string; why: Why };
  next: string;
  canTurnBack: boolean;
}

function arrivalView(c: Campaign, { arrival, meals }: Outlook): RouteView['arrival'] {
  const method = `Eight hours of marching a day, camp until ${clockText(c.house.bedtime)}, then a long rest.`;
  const luck =
    'It allows for the hours that the navigator is likely to waste, and supposes that nobody fails a save or goes hungry.';
  if (arrival === null)
    return {
      text: 'No arrival in sight',
      why: why(
        'travel.speed',
        'No arrival in sight',
        `The party cannot move, or needs more than ${HORIZON_DAYS} days.`,
        method,
      ),
    };
  const day = dayText(c, arrival);
  const text = `Arriving ${dayOf(arrival) - dayOf(c.now) > 1 ? day.replace(/ \d{4}$/, '') : day}, about ${clockText(arrival)}`;
  return { text, why: why('travel.speed', text, method, luck, `${counted(meals, 'meal')} on the way.`) };
}

function nextText(c: Campaign, journey: Journey): string {
  const position = positionOn(journey);
  const next = position && journey.legs[position.index + 1];
  if (!position || !next) return '';
  if (position.leg.to)
    return `${placeById(c, position.leg.to).name} in ${miles(position.left / STEPS_A_MILE)}`;
  return `Then ${miles(next.steps / STEPS_A_MILE)} of ${next.terrain}`;
}

export function routeView(c: Campaign, journey: Journey, outlook: Outlook): RouteView {
  const [, legs] = splitAt(journey.legs, journey.start);
  const covered = Math.max(0, journey.covered - journey.start);
  const destination = placeById(c, destinationOf(journey)).name;
  return {
    title: journey.start ? `To ${destination}` : `${placeById(c, journey.origin).name} to ${destination}`,
    progress: `${number(covered / STEPS_A_MILE, 2)} of ${miles(lengthOf(legs) / STEPS_A_MILE)}`,
    arrival: arrivalView(c, outlook),
    legs: legs.map(({ steps, terrain }, i) => ({
      miles: steps / STEPS_A_MILE,
      done: clamp((covered - lengthOf(legs.slice(0, i))) / steps, 0, 1),
      terrain,
    })),
    pace: paceView(c, partyPace(c)),
    next: nextText(c, journey),
    canTurnBack: journey.covered > 0 || c.at === null,
  };
}
