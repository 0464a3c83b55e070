import { breakCamp } from '../camp/pitch';
import type { Campaign } from '../campaign';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { ableMembers, travellers } from '../party/members';
import { giveUpRest } from '../rest/long';
import { LONG_REST } from '../rest/schema';
import { wrap } from '../sums';
import { DAY } from '../time/calendar';
import { passTime } from '../time/pass-time';
import { capitalised, duration, listed, miles, names } from '../words';
import { DAYS_MARCH } from './forced-march';
import { STEPS_A_MILE } from './schema';
import { lostMembers } from './search';
import { partyPace } from './speed';
import { destinationOf, inTown, placeById, placeHere } from './whereabouts';

/** Why the party cannot travel now, if it cannot. */
export function whyStuck(c: Campaign): string | null {
  if (!travellers(c).length) return 'There is nobody on the trip.';
  if (!c.journey) return 'Choose a destination first.';
  const { stepsAMinute, slowest } = partyPace(c);
  if (stepsAMinute || c.search) return null;
  return slowest
    ? `${slowest.member.name} cannot move: ${listed(slowest.reasons) || 'no speed on this ground'}.`
    : 'Nobody is able to walk.';
}

/** What is left of the day before anyone would be on a forced march. */
export function marchMinutesLeft(c: Campaign): number {
  return Math.max(0, DAYS_MARCH - Math.max(0, ...ableMembers(c).map((member) => member.marchMinutes)));
}

/** None once it is bedtime, or any time in the night after it. */
export function minutesUntilBedtime(c: Campaign): number {
  const since = wrap(c.now - c.house.bedtime, DAY);
  return since < LONG_REST ? 0 : DAY - since;
}

/** Time awake wherever the party is: on the trail, in camp or in town. */
export function halt(c: Campaign, table: Table, minutes: number): void {
  const { pitched } = c.camp;
  const passed = passTime(c, table, minutes, pitched ? 'camp' : 'halt');
  const where = inTown(c) ? 'in town' : pitched ? 'in camp' : 'at a halt';
  table.tell?.({
    kind: pitched ? 'camp' : 'travel',
    text: `The party has spent ${duration(passed)} ${where}.`,
  });
}

export function travel(c: Campaign, table: Table, minutes: number): void {
  if (c.rest) {
    giveUpRest(c, table, {});
    // The cold of a rest given up can bring someone down, which the DM must see before the party moves.
    if (table.stopped) return;
  }
  const { journey } = c;
  const stuck = whyStuck(c);
  if (!journey || stuck) refuse(stuck ?? '');

  breakCamp(c, table);
  const here = placeHere(c);
  if (here)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.roads',
      text: `The party leaves ${here.name} for ${placeById(c, destinationOf(journey)).name}.`,
    });
  journey.setOutAt ??= c.now;

  const searchingFor = names(lostMembers(c));
  const before = journey.covered;
  const passed = passTime(c, table, minutes, 'travel');
  const gained = (journey.covered - before) / STEPS_A_MILE;
  if (searchingFor && !gained) return;
  const text =
    gained > 0
      ? `The party has covered ${miles(gained)} in ${duration(passed)}.`
      : `${capitalised(duration(passed))} on the trail, and no ground gained.`;
  table.tell?.({ kind: 'travel', rule: 'travel.speed', secret: true, text });
}

export function runTheDay(c: Campaign, table: Table): void {
  const minutes = marchMinutesLeft(c);
  if (!minutes) refuse('The day’s march is done. Make camp, or push on an hour at a time.');
  travel(c, table, minutes);
}
