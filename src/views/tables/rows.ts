import { circleFrom, linksOf, tableCalled, type Linking } from '../../rules/encounters/links';
import {
  dieOf,
  gapsIn,
  overlapsIn,
  rangeText,
  type Range,
  type Rollable,
} from '../../rules/encounters/ranges';
import { present } from '../parts';
import type { RowScene, NewRow } from '../../rules/state/encounter-tables';
import {
  feet,
  counted,
  pounds,
  someOf,
  capitalised,
  coinText,
  thousands,
  plural,
} from '../../rules/basics/words';
import { foesAt } from '../../rules/encounters/roll-table';

export interface RowView {
  range: string;
  words: string;
  /** Its limits, and what it leads to. */
  tags: string[];
  /** Who is fought at the party's level. */
  foes: string | null;
}

const LIMIT_NAMES = {
  day: 'By day',
  night: 'By night',
  severe: 'Severe weather',
  fair: 'Not in Severe weather',
  moving: 'On the move',
  halted: 'Halted or in camp',
};

export function sceneText(scene: RowScene): string {
  switch (scene.kind) {
    case 'fight':
      return 'Fight';
    case 'talk':
      return 'A halt for talk';
    case 'avalanche':
      return `Avalanche, from ${feet(scene.upslopeFeet)} up`;
    case 'hail':
      return `Hail: ${scene.size}, ${counted(scene.rounds, 'round')}`;
    case 'thin-ice':
      return `Thin ice, DC ${scene.dc}`;
    case 'kill':
      return `To butcher: ${scene.name}, ${pounds(scene.pounds)}`;
    case 'find':
      return `A find: ${scene.name}, ${coinText(scene.worthCp)}`;
    case 'survival-dice':
      return 'Survival Dice';
    case 'axebeak':
      return 'An axebeak’s greeting';
  }
}

function levelsText(from = 1, to = 20): string {
  return `${from === to ? 'Level' : 'Levels'} ${rangeText({ from, to })}`;
}

export function rowView(row: NewRow, level: number, isMet = false): RowView {
  const { time, weather, doing, fromLevel, toLevel, once, leadsTo, scene } = row;
  const foes = foesAt(scene, level);
  const tags = present([
    scene && (foes ? `Fight, here for level ${level}` : sceneText(scene)),
    leadsTo !== undefined && `Leads to “${leadsTo}”`,
    ...[time, weather, doing].map((limit) => limit && LIMIT_NAMES[limit]),
    !!(fromLevel ?? toLevel) && levelsText(fromLevel, toLevel),
    once && (isMet ? 'Once only: already met' : 'Once only'),
  ]);
  return { range: rangeText(row), words: row.words, tags, foes: foes ? capitalised(foes) : null };
}

export function rowCount({ rows }: Rollable): string {
  return `${thousands(rows.length)} ${plural(rows.length, 'row')}`;
}

const surveys = new WeakMap<Rollable, { die: string; faults: string[] }>();

/** Its die, and its gaps and overlaps in words. */
export function surveyOf(table: Rollable): { die: string; faults: string[] } {
  const known = surveys.get(table);
  if (known) return known;
  const some = (ranges: Range[]): string => someOf(ranges.map(rangeText), 8);
  const [gaps, overlaps] = [gapsIn(table), overlapsIn(table)];
  const faults = present([
    gaps.length > 0 && `Gap: no row has ${some(gaps)}. Such a roll is made again.`,
    overlaps.length > 0 && `Overlap: more than one row has ${some(overlaps)}. Those rows come up together.`,
  ]);
  const survey = { die: dieOf(table).label, faults };
  surveys.set(table, survey);
  return survey;
}

/** All that the DM should know of a table that stands among `tables`. */
export function warningsOf(table: Rollable & Linking, tables: readonly Linking[]): string[] {
  const circle = circleFrom(table, tables);
  const missing = linksOf(table).flatMap((name) => (tableCalled(tables, name) ? [] : `“${name}”`));
  return present([
    ...surveyOf(table).faults,
    !!circle &&
      `It leads round in a circle: ${circle.join(' → ')}. The row that would close the circle is rolled again.`,
    missing.length > 0 && `It leads to ${someOf(missing, 4)}, which the campaign does not have yet.`,
  ]);
}
