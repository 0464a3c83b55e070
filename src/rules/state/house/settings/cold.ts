import {
  dc,
  figure,
  forEachOf,
  inRow,
  addedLater,
  signedFigure,
  switched,
  toggle,
  when,
  type Field,
} from './declare';
import { whole } from '../../../basics/fields';
import { WEATHER_NAMES } from '../../weather';
import { SHELTER_NAMES } from '../../camp';
import { GROUNDS, NIGHT_ROWS, WINDS } from '../headings';

const HOURLY = { 'coldAwake.exposure': true, 'coldAsleep.exposure': true };
const WARMTH = { 'coldAwake.warmth': true, 'coldAsleep.warmth': true };
const NIGHTLY = { 'coldAsleep.camp': true };

type Save = [dc: number, dice: number];
type Row = keyof typeof NIGHT_ROWS;

/** Where there is no save, one that is switched on starts as this. */
const MILDEST: Save = [8, 0];

interface Ground {
  die: number;
  day: Record<Row, Save | null>;
  night: Record<Row, Save | null>;
  wind: Record<keyof typeof WINDS, Save>;
}

type SaveFields = Record<'dc' | 'dice', Field<number>>;
type Column = Record<Row, Field<Record<'dc' | 'dice' | 'flat', number> | null>>;
type GroundFields = Record<'day' | 'night', Column> & {
  wind: Record<keyof typeof WINDS, SaveFields>;
  die: Field<number>;
};

function saveOf([usualDc, dice]: Save): SaveFields {
  return { dc: dc('DC', usualDc), dice: figure('Dice', dice, whole(0, 10)) };
}

function column(table: string, period: string, saves: Ground['day']): Column {
  const hint = 'Dice and flat damage are for each hour. The wind’s rows add to the others.';
  return forEachOf(saves, (save, row) => {
    const parts = { ...saveOf(save ?? MILDEST), flat: figure('Flat', save?.[1] ? 0 : 1, whole(0, 50), hint) };
    return inRow(
      table,
      `${period}, ${NIGHT_ROWS[row].toLowerCase()}`,
      switched('Save', save !== null, parts),
    );
  });
}

function nightTable(table: string, { die, day, night, wind }: Ground): GroundFields {
  return when(NIGHTLY, {
    day: column(table, 'Day', day),
    night: column(table, 'Night', night),
    wind: forEachOf(wind, (save, kind) => inRow(table, WINDS[kind], saveOf(save))),
    die: figure(`${table}: sides on a damage die`, die, whole(2, 20)),
  });
}

export const COLD = {
  'Saves against the cold': {
    'dcs.exposure': when(HOURLY, dc('Hourly cold save DC', 10)),
    clothingSparesSleepers: when(
      HOURLY,
      addedLater(toggle('Dry warm clothing spares sleepers the hourly save too', false)),
    ),
    'dcs.frigidWater': dc('Frigid water save DC', 10),
    ...when(NIGHTLY, {
      shelterSparesNight: addedLater(
        toggle(
          'No save against the night for the well prepared',
          true,
          'Cold resistance, or a winter bedroll with a tent or a fire.',
        ),
      ),
      weatherDiceEachHour: toggle('The wind’s damage dice count for every hour of the night', false),
    }),
  },
  'Warmth from the weather': when(WARMTH, {
    'warmth.weather': forEachOf(
      { calm: -1, blowing: -1, howling: -2, 'ice-storm': -4, blizzard: -4 },
      (points, weather) =>
        inRow('Warmth', WEATHER_NAMES[weather], signedFigure('An hour', points, whole(-20, 0))),
    ),
    stormDieEachHour: addedLater(
      toggle('A storm’s extra 1d4 is lost every hour', false, 'Otherwise it is lost once a storm.'),
    ),
  }),
  'Warmth from shelter': when(WARMTH, {
    'warmth.shelter': forEachOf(
      { windbreak: 0, 'canvas-tent': 1, 'fur-tent': 2, 'snow-cave': 2, 'shallow-cave': 2 },
      (points, shelter) =>
        inRow(
          'Warmth',
          SHELTER_NAMES[shelter],
          figure(
            'An hour',
            points,
            whole(0, 20),
            'Shelter only lessens a loss. A deep cave or a building stops it.',
          ),
        ),
    ),
  }),
  'A cold camp on the tundra': {
    'nightCold.tundra': nightTable(GROUNDS.tundra, {
      die: 6,
      day: { unprepared: [13, 1], clothed: [8, 0], warmed: null },
      night: { unprepared: [18, 2], clothed: [12, 1], warmed: null },
      wind: { blowing: [2, 1], howling: [4, 2], blizzard: [6, 4] },
    }),
  },
  'A cold camp in the mountains': {
    'nightCold.mountain': nightTable(GROUNDS.mountain, {
      die: 8,
      day: { unprepared: [18, 1], clothed: [10, 0], warmed: null },
      night: { unprepared: [22, 2], clothed: [16, 1], warmed: [8, 0] },
      // The blizzard's 2 dice are the house rule's own, though 4 was likely meant.
      wind: { blowing: [3, 1], howling: [6, 2], blizzard: [9, 2] },
    }),
  },
};
