import * as v from 'valibot';
import { clockText } from '../../basics/calendar';
import { Id, LIMITS } from '../../basics/fields';
import { refuse } from '../../basics/refusal';
import { nextTime } from '../../events/dates';
import { splitAt } from '../../map/legs';
import { travellers } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { stopClock, waiveStop, type Table } from '../../state/table';
import { eventById } from '../events/date-commands';
import { checkedMoment, ClockSetting } from '../time/clock-setting';
import { whyStuck } from './march';
import { nextOnTheWay, USUAL_HABITS, waiveWayside } from './routine';
import { makeMove } from './moves';

export const Until = v.variant('kind', [
  v.object({ kind: v.literal('time'), ...ClockSetting.entries }),
  v.object({ kind: v.literal('place'), place: Id }),
  v.object({ kind: v.literal('event'), event: Id }),
]);
type Until = v.InferOutput<typeof Until>;

/** The places that the course has still to reach, in order. */
export function placesAhead({ journey }: Group): string[] {
  return journey ? splitAt(journey.legs, journey.covered)[1].flatMap((leg) => leg.to ?? []) : [];
}

function latestOf(c: Campaign, g: Group, until: Until): number {
  if (until.kind === 'place')
    return placesAhead(g).includes(until.place) ? Infinity : refuse('The course does not lead there.');
  if (until.kind === 'event') {
    const next = nextTime(eventById(c, until.event).when, c.now);
    return next < Infinity ? next : refuse('That event has passed.');
  }
  const moment = checkedMoment(c, until, 'until.');
  return moment > c.now ? moment : refuse('That time has passed.', 'until.time');
}

/** Days and nights by the routine. It goes on through places on the way that have no notes, and stops for whatever else needs the DM. */
export function travelUntil(c: Campaign, g: Group, table: Table, until: Until): void {
  const stuck = whyStuck(c, g);
  if (stuck) refuse(stuck);
  const goal = until.kind === 'place' ? until.place : undefined;
  const latest = latestOf(c, g, until);
  const end = Math.min(latest, c.now + LIMITS.stepMinutes);
  table.alarm = end;
  while (!table.stopped && c.now < end && travellers(c, g).length) {
    const move = nextOnTheWay(c, g, USUAL_HABITS, false);
    makeMove(c, g, table, move);
    waiveWayside(c, g, table, goal);
    waiveStop(table, 'alarm');
    const halted = g.journey && whyStuck(c, g);
    if (halted && !table.stopped) stopClock(table, 'routine', halted);
    if (!g.journey) break;
  }
  if (c.now >= end && !table.stopped)
    stopClock(
      table,
      'routine',
      end === latest ? `It is ${clockText(c.now)}.` : 'One step can be 60 days at most.',
    );
}
