import type { Campaign } from '../../rules/state/campaign';
import { clockText } from '../../rules/basics/calendar';
import { whereText } from '../../rules/map/whereabouts';
import { WEATHER_NAMES } from '../../rules/state/weather';
import { feelsLike, weatherAt } from '../../rules/weather/sky';
import type { Outlook } from '../../forecast/outlook';
import { routeView } from '../route';
import { dateText } from '../../rules/state/dates';
import { type Group, partyWord } from '../../rules/state/group';

/** When, where and whither, a sentence or two for each. */
export function situationOf(c: Campaign, g: Group, outlook: Outlook): string[] {
  const weather = weatherAt(c, c.now);
  const route = g.journey && routeView(c, g, g.journey, outlook);
  const doing = g.rest ? 'in the middle of a long rest ' : g.camp.pitched ? 'camped ' : '';
  return [
    `${clockText(c.now)}, ${dateText(c, c.now)}. The ${partyWord(c, g)} is ${doing}${whereText(c, g)}. ${WEATHER_NAMES[weather]}; it feels like ${feelsLike(c, weather)}.`,
    ...(route ? [`${route.title}: ${route.progress}. ${route.arrival.text}.`] : []),
  ];
}
