import type { Campaign } from '../state/campaign';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { holdCourse, isBlind } from './navigation';
import type { Journey } from '../state/travel';
import { placeById, positionOn } from '../map/whereabouts';
import { stopClock, type Table } from '../state/table';
import type { Conditions } from '../state/conditions';
import { refillAtHaven } from '../map/havens';
import { type Group, partyWord } from '../state/group';
import { changePlace } from '../map/places';
import { trailOf } from '../map/position';
import { rememberRoute } from '../map/spots';
import { say } from '../basics/sentences';

function reach(c: Campaign, g: Group, table: Table, journey: Journey, index: number, to: string): void {
  const place = placeById(c, to);
  const arrived = index === journey.legs.length - 1;
  const text = say`The ${partyWord(c, g)} ${arrived ? 'arrives at' : 'reaches'} ${place}.`;
  rememberRoute(c, g, journey, index);
  if (place.secret) changePlace(c, place, { secret: false });
  g.at = to;
  journey.astray = 0;
  journey.turned = false;
  if (arrived) Object.assign(g, { trail: trailOf(g), journey: null });
  table.tell?.({
    kind: 'travel',
    rule: 'travel.roads',
    bearings: 'sure',
    to: 'all',
    beat: { deed: 'reached', name: place.name },
    weight: 'turning',
    text,
  });
  if (place.notes)
    table.tell?.({
      kind: 'travel',
      rule: 'map.ground',
      to: 'dm',
      weight: 'turning',
      text: say`${place}: ${place.notes}`,
    });
  refillAtHaven(c, g, table);
  stopClock(table, 'way', text);
}

function needsNavigating({ hour }: Journey, { pace, weather }: Conditions): boolean {
  if (pace?.passage) return false;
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
    !needsNavigating(journey, conditions) || holdCourse(c, g, table, terrain, conditions, atStake);
  if (!onCourse) journey.covered -= atStake;
  if (!onCourse && blind) journey.astray += atStake;
  journey.hour = { minutes: 0, steps: 0, climbed: 0 };
  return onCourse;
}

export const headway: TimedRule = {
  keepsThePace: true,
  inPlay: (_, g, activity) => activity === 'travel' || !!g.journey?.aboard,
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
    if (!pace.stepsAMinute) return stopClock(table, 'way', `The ${partyWord(c, g)} can go no further.`);

    const { hour } = journey;
    const steps = Math.min(position.left, pace.stepsAMinute * minutes);
    const legEnds = steps === position.left;
    const place = legEnds ? position.leg.to : null;
    journey.covered += steps;
    if (pace.passage) return place === null ? undefined : reach(c, g, table, journey, position.index, place);
    // A stretch that needs no navigating can span hours; only those since the last whole hour are at stake.
    const wholeHours = Math.floor((hour.minutes + minutes - 1) / HOUR);
    const banked = wholeHours ? wholeHours * HOUR - hour.minutes : 0;
    hour.steps = (wholeHours ? 0 : hour.steps) + steps - banked * pace.stepsAMinute;
    hour.minutes = (hour.minutes + minutes) % HOUR;
    if (pace.terrain === 'mountain') hour.climbed += steps;
    const boards = legEnds && !!journey.legs[position.index + 1]?.passage;
    const climbEnds = legEnds && hour.climbed > 0 && journey.legs[position.index + 1]?.terrain !== 'mountain';
    if (hour.minutes > 0 && place === null && !climbEnds && !boards) return;

    const onCourse = endTheHour(c, g, table, journey, conditions);
    if (onCourse && place !== null) reach(c, g, table, journey, position.index, place);
  },
};
