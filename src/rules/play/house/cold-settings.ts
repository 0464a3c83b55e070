import { SHELTER_NAMES } from '../../state/camp';
import type { Campaign } from '../../state/campaign';
import { WEATHER_NAMES, WEATHERS } from '../../state/weather';
import { ICEWIND_DALE } from '../../state/house/defaults';
import { GROUNDS, NIGHT_ROWS, WINDS } from '../../state/house/headings';
import { usesWarmth, savesHourly } from '../../state/house/models';
import {
  entriesOf,
  figure,
  signedFigure,
  tableRow,
  toggle,
  when,
  type Groups,
  type Setting,
} from './setting';

const MILDEST_SAVE = { dc: 8, dice: 0, flat: 1 };

function savesNightly({ house }: Campaign): boolean {
  return house.coldAsleep.camp;
}

function nightTable(ground: keyof typeof GROUNDS): Setting[] {
  const table = GROUNDS[ground];
  const saves = entriesOf({ day: 'Day', night: 'Night' }).flatMap(([period, periodName]) =>
    entriesOf(NIGHT_ROWS).flatMap(([row, name]) => {
      const cell = `nightCold.${ground}.${period}.${row}`;
      return tableRow(
        table,
        `${periodName}, ${name.toLowerCase()}`,
        { ...toggle(cell, 'Save'), whenOn: ICEWIND_DALE.nightCold[ground][period][row] ?? MILDEST_SAVE },
        figure(`${cell}.dc`, 'DC'),
        figure(`${cell}.dice`, 'Dice'),
        figure(
          `${cell}.flat`,
          'Flat',
          'Dice and flat damage are for each hour. The wind’s rows add to the others.',
        ),
      );
    }),
  );
  const winds = entriesOf(WINDS).flatMap(([wind, name]) =>
    tableRow(
      table,
      name,
      figure(`nightCold.${ground}.wind.${wind}.dc`, 'DC'),
      figure(`nightCold.${ground}.wind.${wind}.dice`, 'Dice'),
    ),
  );
  return when(
    savesNightly,
    ...saves,
    ...winds,
    figure(`nightCold.${ground}.die`, `${table}: sides on a damage die`),
  );
}

export const COLD_SETTINGS: Groups = {
  'Saves against the cold': [
    ...when(savesHourly, figure('dcs.exposure', 'Hourly cold save DC')),
    figure('dcs.frigidWater', 'Frigid water save DC'),
    ...when(
      savesNightly,
      toggle(
        'shelterSparesNight',
        'No save against the night for the well prepared',
        'Cold resistance, or a winter bedroll with a tent or a fire.',
      ),
      toggle('weatherDiceEachHour', 'The wind’s damage dice count for every hour of the night'),
    ),
  ],
  'Warmth from the weather': when(
    usesWarmth,
    ...WEATHERS.flatMap((weather) =>
      tableRow('Warmth', WEATHER_NAMES[weather], signedFigure(`warmth.weather.${weather}`, 'An hour')),
    ),
    toggle(
      'stormDieEachHour',
      'A storm’s extra 1d4 is lost every hour',
      'Otherwise it is lost once a storm.',
    ),
  ),
  'Warmth from shelter': when(
    usesWarmth,
    ...entriesOf(ICEWIND_DALE.warmth.shelter).flatMap(([shelter]) =>
      tableRow(
        'Warmth',
        SHELTER_NAMES[shelter],
        figure(
          `warmth.shelter.${shelter}`,
          'An hour',
          'Shelter only lessens a loss. A deep cave or a building stops it.',
        ),
      ),
    ),
  ),
  'A cold camp on the tundra': nightTable('tundra'),
  'A cold camp in the mountains': nightTable('mountain'),
};
