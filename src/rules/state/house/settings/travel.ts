import {
  size,
  dc,
  figure,
  forEachOf,
  inRow,
  addedLater,
  toggle,
  when,
  type Field,
  type Condition,
} from './declare';
import { amount, whole } from '../../../basics/fields';
import { WEATHER_NAMES } from '../../weather';
import type { Terrain } from '../../travel';
import { TERRAIN_NAMES } from '../headings';

const BRISK = { 'animals.slowSleds': false };

export interface SpeedRow {
  name: string;
  /** The usual miles an hour on a road, the tundra and a mountain. */
  mph: [number, number, number];
  slowest?: number;
  usedIf?: Condition;
}

/** A team's row is named for the fewest dogs in it. */
export const SPEED_ROWS = {
  foot: { name: 'On foot', mph: [1.5, 1 / 4, 1 / 8], slowest: 0.01, usedIf: { distance: 'speed' } },
  // Even where walkers roll for their distance, this is the pace of a team that is led.
  snowshoes: { name: 'Snowshoes', mph: [1.5, 1 / 2, 1 / 4], slowest: 0.01 },
  dogs1: { name: 'Up to 3 dogs', mph: [4, 3, 1], usedIf: BRISK },
  dogs4: { name: '4–5 dogs', mph: [5, 4, 1], usedIf: BRISK },
  dogs6: { name: '6–7 dogs', mph: [6, 5, 1], usedIf: BRISK },
  dogs8: { name: '8–9 dogs', mph: [7, 6, 1], usedIf: BRISK },
  dogs10: { name: '10–16 dogs', mph: [8, 7, 1], usedIf: BRISK },
  axebeak: { name: 'Axebeak', mph: [5, 4, 1], usedIf: BRISK },
  slowSleds: { name: 'Dogsled or axebeak', mph: [3, 1, 1 / 2], usedIf: { 'animals.slowSleds': true } },
  horse: { name: 'Horse', mph: [3, 1, 1 / 2] },
  sledge: { name: 'Troika or sledge', mph: [3, 1, 0] },
} satisfies Record<string, SpeedRow>;

function speedRow({
  name,
  mph: [road, tundra, mountain],
  slowest = 0,
  usedIf,
}: SpeedRow): Record<Terrain, Field<number>> {
  const hint = '0 means that an animal or vehicle cannot go there.';
  const cells = forEachOf({ road, tundra, mountain }, (mph, terrain) =>
    size(TERRAIN_NAMES[terrain], mph, 'mph', amount, slowest, 100, hint),
  );
  return inRow('Speed', name, usedIf ? when(usedIf, cells) : cells);
}

export const TRAVEL = {
  'The day’s distance': when(
    { distance: 'daily' },
    {
      'dailyDistance.weather': forEachOf(
        { calm: 1, blowing: 0.8, howling: 0.6, 'ice-storm': 0.3, blizzard: 0.3 },
        (times, weather) =>
          inRow('Distance', WEATHER_NAMES[weather], figure('Times', times, amount(0.01, 10))),
      ),
      'dailyDistance.dice': {
        count: figure('Dice for a day’s distance', 3, whole(1, 20)),
        sides: figure('Sides on those dice', 10, whole(2, 100)),
        bonus: figure('Added to the roll', 6, whole(0, 100)),
      },
    },
  ),
  Speeds: {
    speeds: forEachOf(SPEED_ROWS, speedRow),
    'animals.slowSleds': toggle(
      'Sleds and axebeaks go at the adventure’s pace',
      false,
      'All are equally slow, however many dogs pull.',
    ),
    'animals.troikaMph': size('A troika at full speed', 22.5, 'mph', amount, 0.01, 100),
  },
  'Finding the way': {
    'dcs.mountain': dc('Mountain navigation DC', 15),
    mountainAvalanches: addedLater(toggle('A mountain check failed by 5 or more offers an avalanche', false)),
    'dcs.blizzard': dc('Blizzard navigation DC', 15),
    'dcs.separation': dc('Someone is separated at or below', 10),
    'dcs.search': dc('Search DC', 15),
  },
  'Long marches': {
    forcedMarch: toggle('Forced march saves', true),
    'dcs.forcedMarch': when(
      { forcedMarch: true },
      dc('Forced march DC', 10, 'Each hour past the eighth adds 1.'),
    ),
  },
};
