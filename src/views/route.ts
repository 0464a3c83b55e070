import type { Campaign } from '../rules/state/campaign';
import { clamp } from '../rules/basics/sums';
import { lengthOf, splitAt } from '../rules/map/legs';
import { nightMarks, type Mark } from './map/chart';
import { STEPS_A_MILE, type Journey, type Terrain } from '../rules/state/travel';
import { presentPace } from '../rules/travel/speed';
import { destinationOf, placeById, positionOn } from '../rules/map/whereabouts';
import { capitalised, miles } from '../rules/basics/words';
import type { Outlook } from '../forecast/outlook';
import { paceView } from './pace';
import type { Why } from './parts';
import { arrivalView } from './plan/arrival';
import type { Group } from '../rules/state/group';
import { legPhrase } from './legs';
import { measured } from '../rules/basics/amounts';

export interface RouteView {
  title: string;
  progress: string;
  arrival: { text: string; why: Why };
  legs: { miles: number; done: number; terrain: Terrain }[];
  pace: { text: string; why: Why };
  next: string;
  canTurnBack: boolean;
  nights: Mark[];
}

function nextText(c: Campaign, journey: Journey): string {
  const position = positionOn(journey);
  const next = position && journey.legs[position.index + 1];
  if (!position || !next) return '';
  if (position.leg.to)
    return `${placeById(c, position.leg.to).name} in ${miles(position.left / STEPS_A_MILE)}`;
  return `Then ${miles(next.steps / STEPS_A_MILE)} ${legPhrase(c, next)}`;
}

export function routeView(c: Campaign, g: Group, journey: Journey, outlook: Outlook): RouteView {
  const [, legs] = splitAt(journey.legs, journey.start);
  const covered = Math.max(0, journey.covered - journey.start);
  const destination = placeById(c, destinationOf(journey)).name;
  return {
    title: journey.start
      ? `To ${destination}`
      : `${capitalised(placeById(c, journey.origin).name)} to ${destination}`,
    progress: measured('miles', [covered / STEPS_A_MILE, lengthOf(legs) / STEPS_A_MILE]),
    arrival: arrivalView(c, outlook),
    legs: legs.map(({ steps, terrain }, i) => ({
      miles: steps / STEPS_A_MILE,
      done: clamp((covered - lengthOf(legs.slice(0, i))) / steps, 0, 1),
      terrain,
    })),
    pace: paceView(c, g, presentPace(c, g)),
    next: nextText(c, journey),
    nights: nightMarks(outlook),
    canTurnBack: journey.covered > 0 || g.at === null,
  };
}
