import { clockText, dayOf } from '../../rules/basics/calendar';
import { comingAfter, placeOf } from '../../rules/events/dates';
import { publicName } from '../../rules/map/position';
import type { Campaign } from '../../rules/state/campaign';
import { shortDay } from '../forecast/names';

const MOST_SHOWN = 3;

/** The next few public events, by name, place and time. */
export function comingOf(c: Campaign): string[] {
  return comingAfter(c, c.now)
    .filter(({ event }) => !event.secret)
    .slice(0, MOST_SHOWN)
    .map(({ event, at }) => {
      const place = placeOf(c, event);
      const days = dayOf(at) - dayOf(c.now);
      const when = days > 1 ? `in ${days} days` : `${shortDay(c, at)}, ${clockText(at)}`;
      return `${event.name}${place ? ` at ${publicName(c, place)}` : ''}: ${when}`;
    });
}
