import * as v from 'valibot';
import { makeCamp, standingStill } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { whole } from '../../basics/fields';
import { travellers } from '../../party/members';
import { clamp } from '../../basics/sums';
import { DAY } from '../../basics/calendar';
import { passTime } from '../time/pass-time';
import { whereText } from '../../map/whereabouts';
import { counted } from '../../basics/words';
import { standingAt } from '../../towns/ties';
import { refuse } from '../../basics/refusal';
import { type Table, waiveStop } from '../../state/table';
import { minutesAwake } from '../../camp/bedtime';
import { sleep } from '../rest/long';
import { type Group, partyWord } from '../../state/group';
import { say } from '../../basics/sentences';

export const StayDays = whole(1, 60);

/** The days left of a stay here that the clock stopped; 0 if there is none. */
export function daysStillToStay(c: Campaign, g: Group): number {
  const { stay: left } = c.towns;
  return left?.place === g.at ? clamp(Math.ceil((left.until - c.now) / DAY), 0, left.nights) : 0;
}

/** A party that is going nowhere need not be asked about a blizzard, only about what it does to them. */
function goesOn(table: Table): boolean {
  waiveStop(table, 'blizzard');
  return !table.stopped;
}

function passUntil(c: Campaign, g: Group, table: Table, moment: number): void {
  while (c.now < moment && goesOn(table)) passTime(c, g, table, moment - c.now, standingStill(g));
}

/** Gives whether the night's rest came to its end. */
function stayTheNight(c: Campaign, g: Group, table: Table): boolean {
  passUntil(c, g, table, c.now + minutesAwake(c, g));
  if (!goesOn(table)) return false;
  do sleep(c, g, table);
  while (g.rest && goesOn(table));
  return !g.rest;
}

/** A long rest each night, and then on to the hour at which the stay began, unless that is past bedtime. */
export function stay(c: Campaign, g: Group, table: Table, days: number): void {
  const start = c.now;
  const until = (days === daysStillToStay(c, g) ? c.towns.stay?.until : null) ?? start + days * DAY;
  makeCamp(c, g, table);
  let nights = days;
  while (nights && goesOn(table) && stayTheNight(c, g, table)) nights -= 1;
  passUntil(c, g, table, Math.min(until, c.now + minutesAwake(c, g)));
  c.towns.stay = nights ? { place: standingAt(c, g).id, nights, until } : null;
  const text = say`The ${partyWord(c, g)} has stayed ${{ minutes: c.now - start }} ${whereText(c, g)}.`;
  table.tell?.({ kind: 'town', rule: 'town.stay', to: 'all', weight: 'notable', text });
}

export const stayCommands = {
  stay: command({
    input: v.object({ days: StayDays }),
    label: (_, _g, { days }) => `Stay ${counted(days, 'day')}`,
    run(c, g, table, { days }) {
      standingAt(c, g);
      if (!travellers(c, g).length) refuse('There is nobody on the trip to stay.');
      stay(c, g, table, days);
    },
  }),
};
