import { newId, type Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { holdCourse, isBlind } from './navigation';
import { STEPS_A_MILE, type Journey } from '../state/travel';
import { placeById, positionOn } from '../map/whereabouts';
import { stopClock, type Table } from '../state/table';
import type { Conditions } from '../state/conditions';
import { refillAtHaven } from '../map/havens';
import type { Group } from '../state/group';

/** Typed legs become a known route once travelled, so the way back can be picked from the list. */
function rememberRoute(c: Campaign, journey: Journey, index: number, to: string): void {
  const first = journey.legs.findLastIndex((leg, i) => i < index && leg.to !== null) + 1;
  const from = journey.legs[first - 1]?.to ?? journey.origin;
  const known = c.routes.some(
    (route) => (route.from === from && route.to === to) || (route.from === to && route.to === from),
  );
  const legs = journey.legs
    .slice(first, index + 1)
    .map(({ steps, terrain }) => ({ miles: Math.max(0.01, steps / STEPS_A_MILE), terrain }));
  if (known || from === to || legs.length > LIMITS.legs || c.routes.length >= LIMITS.routes) return;
  c.routes = [...c.routes, { id: newId(c, 'route'), from, to, legs }];
}

function reach(c: Campaign, g: Group, table: Table, journey: Journey, index: number, to: string): void {
  const arrived = index === journey.legs.length - 1;
  const text = `The party ${arrived ? 'arrives at' : 'reaches'} ${placeById(c, to).name}.`;
  rememberRoute(c, journey, index, to);
  g.at = to;
  journey.astray = 0;
  if (arrived) g.journey = null;
  table.tell?.({ kind: 'travel', rule: 'travel.roads', text });
  refillAtHaven(c, g, table);
  stopClock(table, text);
}

function needsNavigating({ hour }: Journey, { pace, weather }: Conditions): boolean {
  return weather === 'blizzard' || pace?.terrain === 'mountain' || hour.climbed > 0;
}

/** Makes the check, if one is due, and starts a new hour. False if the headway at stake is lost. */
function endTheHour(c: Campaign, g: Group, table: Table, journey: Journey, conditions: Conditions): boolean {
  const { weather, pace } = conditions;
  const { steps, climbed } = journey.hour;
  const blind = isBlind(c, g, weather);
  const atStake = blind ? steps : climbed;
  const terrain = climbed ? 'mountain' : (pace?.terrain ?? 'tundra');
  const onCourse =
    !needsNavigating(journey, conditions) || holdCourse(c, g, table, terrain, weather, atStake);
  if (!onCourse) journey.covered -= atStake;
  if (!onCourse && blind) journey.astray += atStake;
  journey.hour = { minutes: 0, steps: 0, climbed: 0 };
  return onCourse;
}

export const headway: TimedRule = {
  inPlay: (_, _g, activity) => activity === 'travel',
  begin(_c, g, _, { pace }) {
    if (pace?.stepsAMinute) g.at = null;
  },
  dueIn(_c, { journey }, conditions) {
    const { pace } = conditions;
    if (!journey || !pace) return Infinity;
    if (!pace.stepsAMinute) return 1;
    const toLegEnd = Math.ceil((positionOn(journey)?.left ?? 0) / pace.stepsAMinute);
    return needsNavigating(journey, conditions) ? Math.min(toLegEnd, HOUR - journey.hour.minutes) : toLegEnd;
  },
  pass(c, g, table, conditions, minutes) {
    const { journey } = g;
    const { pace } = conditions;
    const position = journey && positionOn(journey);
    if (!journey || !pace || !position) return;
    if (!pace.stepsAMinute) return stopClock(table, 'The party can go no further.');

    const { hour } = journey;
    const steps = Math.min(position.left, pace.stepsAMinute * minutes);
    const legEnds = steps === position.left;
    const place = legEnds ? position.leg.to : null;
    journey.covered += steps;
    // A stretch that needs no navigating can span hours; only those since the last whole hour are at stake.
    const wholeHours = Math.floor((hour.minutes + minutes - 1) / HOUR);
    const banked = wholeHours ? wholeHours * HOUR - hour.minutes : 0;
    hour.steps = (wholeHours ? 0 : hour.steps) + steps - banked * pace.stepsAMinute;
    hour.minutes = (hour.minutes + minutes) % HOUR;
    if (pace.terrain === 'mountain') hour.climbed += steps;
    const climbEnds = legEnds && hour.climbed > 0 && journey.legs[position.index + 1]?.terrain !== 'mountain';
    if (hour.minutes > 0 && place === null && !climbEnds) return;

    const onCourse = endTheHour(c, g, table, journey, conditions);
    if (onCourse && place !== null) reach(c, g, table, journey, position.index, place);
  },
};
