import { rollFaces } from '../basics/dice/generator';
import { diceText, THE_DM, type Dice, type DiceRoll } from '../basics/dice/rolls';
import { sum } from '../basics/sums';
import { groundHere } from '../map/position';
import type { Campaign } from '../state/campaign';
import type { EncounterTable } from '../state/encounter-tables';
import type { Found } from '../state/encounters';
import type { Group } from '../state/group';
import type { Table } from '../state/table';
import { encountersOf } from './check';
import type { Stream } from './formulas';
import { dieOf } from './ranges';
import { covers, rollOnTable, type Met } from './roll-table';
import { circumstancesOf, tableFor } from './tables';
import { feet } from '../basics/words';

const IN_THE_OPEN: Dice = { count: 6, sides: 6, bonus: 0 };
const IN_THE_MOUNTAINS: Dice = { count: 4, sides: 10, bonus: 0 };
const BLIZZARD_DIE: Dice = { count: 1, sides: 20, bonus: 1 };
const BLIZZARD_HOURS: Dice = { count: 2, sides: 4, bonus: 0 };

function dmRoll(title: string, why: string, dice: Dice): DiceRoll {
  return { rule: 'encounter.meeting', who: THE_DM, roller: 'dm', title, why, ...dice };
}

/** The app's share comes from the encounters' own dice, so that skipping one changes no other roll. */
function totalsOf(c: Campaign, table: Table, stream: Stream, rolls: DiceRoll[]): number[] {
  if (c.diceMode === 'table') return table.roll(rolls).map(({ total }) => total);
  return rolls.map(({ count, sides, bonus }) => sum(rollFaces(stream, count, sides), (face) => face) + bonus);
}

/** None for mixed dice, such as d12 + d8, which the app rolls in every mode. */
function rollFor(source: EncounterTable): DiceRoll[] {
  const { terms, times } = dieOf(source).formula;
  const [first, ...rest] = terms;
  if (!first || first.sides < 2 || times !== 1 || rest.some(({ sides }) => sides > 1)) return [];
  const dice = {
    count: first.count,
    sides: first.sides,
    bonus: sum(rest, ({ sign, count }) => sign * count),
  };
  return [dmRoll('Encounter', `What is met, on the table “${source.name}”.`, dice)];
}

function rollBlizzard(c: Campaign, table: Table, stream: Stream, met: Met): number {
  if (!c.house.encounters.blizzardDie || met.die !== 'd20') return 0;
  const why = `Higher than ${met.face}, and the encounter brings a blizzard.`;
  const [total = 0] = totalsOf(c, table, stream, [dmRoll('Blizzard die', why, BLIZZARD_DIE)]);
  met.rolls.push(`The blizzard die, d20 + 1: ${total} against ${met.face}`);
  if (total <= met.face) return 0;
  return totalsOf(c, table, stream, [dmRoll('Blizzard', 'The hours that it lasts.', BLIZZARD_HOURS)])[0] ?? 0;
}

/** The app rolls again for a row that came up lately. A number from the DM's own die stands. */
function isStale(c: Campaign, { rows, lately }: EncounterTable, face = NaN): boolean {
  return c.diceMode !== 'table' && rows.some((row) => covers(row, face) && !!lately?.includes(row.id));
}

/** Rolls what the group meets where it stands, and how far off. */
export function rollFound(c: Campaign, g: Group, table: Table, isMoving: boolean): Found {
  const stream = encountersOf(c, g).finding;
  const { region, own, terrain } = groundHere(c, g);
  const source = tableFor(c, [region?.id, own?.id, terrain]);
  const distance = terrain === 'mountain' ? IN_THE_MOUNTAINS : IN_THE_OPEN;
  const [tens = 0, face] = totalsOf(c, table, stream, [
    dmRoll('Distance', `How far off it is: ${feet(10)} for each point.`, distance),
    ...(source ? rollFor(source) : []),
  ]);
  const met =
    source &&
    rollOnTable(
      c.tables,
      source,
      circumstancesOf(c, g, isMoving),
      stream,
      isStale(c, source, face) ? undefined : face,
    );
  const blizzardHours = met ? rollBlizzard(c, table, stream, met) : 0;
  const lack = source ? `No row of “${source.name}” fits` : 'This ground has no encounter table';
  return {
    foes: met?.foes ?? null,
    words: met?.words ?? `${lack}, so what is met is up to you.`,
    scene: met?.scene ?? null,
    rolls: [...(met?.rolls ?? []), `Distance, ${diceText(distance)}: ${tens}`],
    once: met?.once ?? [],
    feet: tens * 10,
    blizzardHours,
  };
}
