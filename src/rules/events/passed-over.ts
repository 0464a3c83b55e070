import { clockText } from '../basics/calendar';
import type { Campaign } from '../state/campaign';
import { groupCalled } from '../state/group';
import { placedFor } from '../encounters/check';
import { dateText } from '../state/dates';
import { nextTime, occasionsBetween } from './dates';
import { callsOf, siteName } from './timetables';
import { someOf } from '../basics/words';

/** What would have happened, had the time up to `until` been played: a line for each, in order. */
export function passedOver(c: Campaign, until: number): string[] {
  const events = occasionsBetween(c, c.now, until).map(({ event, at }) => ({
    at,
    what: event.name,
    again: nextTime(event.when, at) <= until,
  }));
  const visits = callsOf(c)
    .filter(({ visit }) => visit.from > c.now && visit.from <= until)
    .map(({ mover, visit }) => ({
      at: visit.from,
      what: `${mover.name} at ${siteName(c, visit)}`,
      again: false,
    }));
  // One that is placed at the very minute is met.
  const encounters = c.groups.flatMap((g) =>
    placedFor(g)
      .filter(({ at }) => at < until)
      .map(({ at }) => ({ at, what: `An encounter for ${groupCalled(c, g).text}`, again: false })),
  );
  return [...events, ...visits, ...encounters]
    .sort((a, b) => a.at - b.at)
    .map(
      ({ at, what, again }) =>
        `${what} (${dateText(c, at)}, ${clockText(at)}${again ? ', and again since' : ''})`,
    );
}

export function passedOverText(missed: readonly string[]): string {
  return `Passed over: ${someOf(missed, 5)}.`;
}
