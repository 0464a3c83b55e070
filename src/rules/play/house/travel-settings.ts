import { TERRAINS } from '../../state/travel';
import { WEATHER_NAMES, WEATHERS } from '../../state/weather';
import { SPEED_ROWS, TERRAIN_NAMES } from '../../state/house/headings';
import { rollsDistance } from '../../state/house/models';
import {
  choice,
  entriesOf,
  figure,
  signedFigure,
  tableRow,
  time,
  toggle,
  when,
  type Groups,
} from './setting';

const D20_HINT =
  'Any higher roll is a blizzard, and only the DM brings an ice storm. Weather that is already rolled stays as it is.';

export const SKY_SETTINGS: Groups = {
  'The day': [
    choice('calendar', 'Calendar', [
      ['harptos', 'Harptos'],
      ['days', 'A count of days'],
    ]),
    time('twilightFrom', 'Twilight rises'),
    time('twilightTo', 'Twilight fades'),
    time('mealTime', 'Meal time'),
    time('bedtime', 'Bedtime'),
  ],
  Weather: [
    ...WEATHERS.flatMap((weather) =>
      tableRow(
        'Weather',
        WEATHER_NAMES[weather],
        ...(weather === 'blizzard' || weather === 'ice-storm'
          ? []
          : [figure(`weatherUpTo.${weather}`, 'd20 up to', D20_HINT)]),
        signedFigure(`windChillF.${weather}`, 'Chill, °F'),
      ),
    ),
    choice(
      'weatherBlockHours',
      'Roll the weather every',
      [1, 2, 3, 4, 6, 8, 12, 24].map((hours) => [hours, `${hours} h`]),
    ),
    toggle(
      'blizzardFillsBlock',
      'A blizzard lasts until the weather is next rolled',
      'Otherwise it blows for 2d4 hours, and howling winds follow.',
    ),
    signedFigure('airF', 'Air temperature, °F'),
    choice('degrees', 'Show temperatures in', [
      ['F', '°F'],
      ['C', '°C'],
    ]),
  ],
};

export const TRAVEL_SETTINGS: Groups = {
  'Miles for the day': when(
    rollsDistance,
    ...WEATHERS.flatMap((weather) =>
      tableRow('Distance', WEATHER_NAMES[weather], figure(`dailyDistance.weather.${weather}`, 'Times')),
    ),
    figure('dailyDistance.dice.count', 'Dice for a day’s miles'),
    figure('dailyDistance.dice.sides', 'Sides on those dice'),
    figure('dailyDistance.dice.bonus', 'Miles added to the roll'),
  ),
  'Miles an hour': [
    ...entriesOf(SPEED_ROWS).flatMap(([way, { name, used }]) =>
      when(
        used,
        ...tableRow(
          'Speed',
          name,
          ...TERRAINS.map((terrain) =>
            figure(
              `speeds.${way}.${terrain}`,
              TERRAIN_NAMES[terrain],
              '0 means that an animal or vehicle cannot go there.',
            ),
          ),
        ),
      ),
    ),
    toggle('animals.slowSleds', 'Slow sleds', 'One slower row for every dog team and axebeak.'),
    figure('animals.troikaMph', 'A troika at full speed, mph'),
  ],
  'Finding the way': [
    figure('dcs.mountain', 'Mountain navigation DC'),
    figure('dcs.blizzard', 'Blizzard navigation DC'),
    figure('dcs.separation', 'Someone is separated at or below'),
    figure('dcs.search', 'Search DC'),
  ],
  'Long marches': [
    toggle('forcedMarch', 'Forced march saves'),
    ...when(
      ({ house }) => house.forcedMarch,
      figure('dcs.forcedMarch', 'Forced march DC', 'Each hour past the eighth adds 1.'),
    ),
  ],
};

export const ANIMAL_SETTINGS: Groups = {
  Dogs: [
    figure(
      'animals.dogPullsPounds',
      'A dog pulls at full speed, lb',
      'The printed rules give both 100 and 150.',
    ),
    toggle('animals.sledWeightAlwaysCounts', 'The sled’s own weight comes off every team’s load'),
    figure('animals.runHours', 'Hours that a team runs before it must rest'),
  ],
  Axebeaks: [
    figure('dcs.axebeak', 'DC to handle an axebeak'),
    figure('dcs.sizeUp', 'DC to learn its behavior rating'),
  ],
  Feed: entriesOf({ dog: 'Dog', axebeak: 'Axebeak', horse: 'Horse' }).flatMap(([eater, name]) =>
    tableRow('Feed', name, figure(`animals.feedPounds.${eater}`, 'lb a day')),
  ),
};
