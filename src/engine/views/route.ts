import type { Campaign } from '../../rules/campaign';
import { clamp } from '../../rules/sums';
import { clockText, dayOf, dayText } from '../../rules/time/calendar';
import { splitAt } from '../../rules/travel/course';
import { STEPS_A_MILE, type Journey, type Terrain } from '../../rules/travel/schema';
import { nameOf, partyPace, type Pace } from '../../rules/travel/speed';
import { destinationOf, lengthOf, placeById, positionOn } from '../../rules/travel/whereabouts';
import { capitalised, counted, listed, miles, mph, number } from '../../rules/words';
import { HORIZON_DAYS, type Outlook } from '../outlook';
import { why, type Why } from './parts';

export interface RouteView {
  title: string;
  progress: string;
  arrival: { text: string; why: Why };
  legs: { miles: number; done: number; terrain: Terrain }[];
  pace: { text: string; why: Why };
  next: string;
  canTurnBack: boolean;
}

function paceView(c: Campaign, { terrain, slowest, walkers, mph: speed }: Pace): RouteView['pace'] {
  const heldBack =
    slowest && (slowest.reasons.length > 0 || walkers.some((walker) => walker.mph > slowest.mph));
  const reasons = slowest?.reasons.length ? listed(slowest.reasons) : 'no snowshoes';
  const gait = walkers[0]?.snowshoes && terrain !== 'road' ? 'on snowshoes' : 'on foot';
  const lines = walkers.map(({ member, snowshoes, feet, reasons: slowed, mph: own }) => {
    const stride = slowed.length ? `, at ${feet} of ${member.speedFeet} ft (${listed(slowed)})` : '';
    return `${member.name}: ${mph(own)} ${snowshoes ? 'on snowshoes' : 'on foot'}${stride}.`;
  });
  const text = `${capitalised(terrain)} at ${mph(speed)}, ${heldBack ? `held to ${nameOf(slowest)}’s pace: ${reasons}` : gait}`;
  return {
    text: c.search ? 'No headway while someone is separated' : text,
    why: why('travel.speed', `${mph(speed)} over ${terrain}`, 'The party keeps to its slowest.', ...lines),
  };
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
