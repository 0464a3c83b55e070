import { size, choice, figure, forEachOf, inRow, addedLater, time, toggle } from './declare';
import { whole } from '../../../basics/fields';
import { WEATHER_NAMES } from '../../weather';

const D20_HINT =
  'Any higher roll is a blizzard, and only the DM brings an ice storm. Weather that is already rolled stays as it is.';

export const SKY = {
  'The day': {
    calendar: choice('Calendar', 'harptos', [
      ['harptos', 'Harptos'],
      ['days', 'A count of days'],
    ]),
    twilightFrom: time('Twilight rises', 10),
    twilightTo: time('Twilight fades', 14),
    mealTime: time('Meal time', 18),
    bedtime: time('Bedtime', 22),
  },
  Weather: {
    weatherUpTo: forEachOf({ calm: 7, blowing: 14, howling: 18 }, (face, weather) =>
      inRow('Weather', WEATHER_NAMES[weather], figure('d20 up to', face, whole(0, 20), D20_HINT)),
    ),
    windChillF: forEachOf(
      { calm: 0, blowing: -25, howling: -50, 'ice-storm': -80, blizzard: -80 },
      (chill, weather) =>
        inRow('Weather', WEATHER_NAMES[weather], size('Chill', chill, 'chill', whole, -200, 0)),
    ),
    weatherBlockHours: choice(
      'Roll the weather every',
      8,
      ([1, 2, 3, 4, 6, 8, 12, 24] as const).map((hours) => [hours, `${hours} h`] as const),
    ),
    blizzardFillsBlock: addedLater(
      toggle(
        'A blizzard lasts until the weather is next rolled',
        false,
        'Otherwise it blows for 2d4 hours, and howling winds follow.',
      ),
    ),
    airF: size('Air temperature', -49, 'fahrenheit', whole, -200, 100),
    degrees: choice('Show temperatures in', 'F', [
      ['F', '°F'],
      ['C', '°C'],
    ]),
  },
};
