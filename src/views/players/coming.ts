import { clockText, dayOf } from '../../rules/basics/calendar';
import { comingAfter, placeOf } from '../../rules/events/dates';
import { publicName } from '../../rules/map/position';
import type { Campaign } from '../../rules/state/campaign';
import { shortDay } from '../forecast/names';
import type { Coming } from './view';

const MOST_SHOWN = 3;

/** The next deadline, which is an event with a place, and then the next few public events. */
export function comingOf(c: Campaign): Coming[] {
  const open = comingAfter(c, c.now).filter(({ event }) => !event.secret);
  const deadline = open.find(({ event }) => placeOf(c, event));
  return [...(deadline ? [deadline] : []), ...open.filter((one) => one !== deadline)]
    .slice(0, MOST_SHOWN)
    .map(({ event, at }) => {
      const place = placeOf(c, event);
      const days = dayOf(at) - dayOf(c.now);
      const when = days > 1 ? `in ${days} days` : `${shortDay(c, at)}, ${clockText(at)}`;
      return { what: `${event.name}${place ? ` at ${publicName(c, place)}` : ''}`, when };
    });
}
