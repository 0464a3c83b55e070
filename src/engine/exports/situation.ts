import type { Campaign } from '../../rules/campaign';
import { clockText, dateText } from '../../rules/time/calendar';
import { whereText } from '../../rules/travel/whereabouts';
import { WEATHER_NAMES } from '../../rules/weather/schema';
import { feelsLike, weatherAt } from '../../rules/weather/sky';
import type { Outlook } from '../outlook';
import { routeView } from '../views/route';

/** When, where and whither, a sentence or two for each. */
export function situationOf(c: Campaign, outlook: Outlook): string[] {
  const weather = weatherAt(c, c.now);
  const route = c.journey && routeView(c, c.journey, outlook);
  const doing = c.rest ? 'in the middle of a long rest ' : c.camp.pitched ? 'camped ' : '';
  return [
    `${clockText(c.now)}, ${dateText(c, c.now)}. The party is ${doing}${whereText(c)}. ${WEATHER_NAMES[weather]}; it feels like ${feelsLike(c, weather)}.`,
    ...(route ? [`${route.title}: ${route.progress}. ${route.arrival.text}.`] : []),
  ];
}
