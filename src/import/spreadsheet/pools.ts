import { HitDie, Sheet } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { hitDiceOf } from '../classes';
import type { Cell } from './cell';
import { NUMBER } from './units';
import { plainWords } from '../../rules/basics/words';

type Dice = Partial<Pick<Sheet, 'level' | 'hitDice'>> & { hitDie?: Sheet['hitDice'][number]['sides'] };

const CLASS_DICE = [
  [/\bbarbarian\b/, 12],
  [/\b(fighter|paladin|ranger|blood hunter)\b/, 10],
  [/\b(artificer|bard|cleric|druid|monk|rogue|thief|warlock)\b/, 8],
  [/\b(so(u)?rcer[eo]r|sorceress|wizard|mage)\b/, 6],
] as const;

const SPENT = String.raw`\s*(?:\((\d+) spent\))?$`;

/** "Fighter", or "Fighter 3 / Rogue 2". It is only a hint, so what is not understood is passed over. */
export function fromClasses(cell: Cell): Dice {
  const classes = cell.text.split(/[/,;&+]/).map((part) => ({
    sides: CLASS_DICE.find(([pattern]) => pattern.test(plainWords(part.replace(/\d+/, ' '))))?.[1],
    levels: Number(/\d+/.exec(part)?.[0]),
    spent: 0,
  }));
  const levels = sum(classes, (one) => one.levels);
  const level = levels ? cell.checked(Sheet.entries.level, levels) : undefined;
  const known = classes.flatMap(({ sides, ...one }) => (sides ? { ...one, sides } : []));
  const [first] = known;
  if (!first || known.length < classes.length) return { level };
  if (known.every(({ sides }) => sides === first.sides)) return { level, hitDie: first.sides };
  return { level, hitDice: level ? cell.checked(Sheet.entries.hitDice, hitDiceOf(known)) : undefined };
}

/** "d8" for one die a level, or "3d10 + 2d8 (1 spent)". */
export function fromHitDice(cell: Cell): Dice {
  const size = /^1?d(\d+)$/i.exec(cell.text)?.[1];
  if (size) return { hitDie: cell.checked(HitDie, Number(size)) };
  const pools = cell.text.split(/[+,;/]/).map((part) => {
    const [, total, sides, spent = 0] =
      new RegExp(String.raw`^(\d+) ?d(\d+)${SPENT}`, 'i').exec(part.trim()) ??
      cell.refuse('is not Hit Dice. Write, say, d8 or 3d10 + 2d8.');
    return { sides: Number(sides), total: Number(total), spent: Number(spent) };
  });
  return { hitDice: possible(cell, cell.checked(Sheet.entries.hitDice, pools)) };
}

/** From 1st level up: "4, 3 (1 spent), 2" or "4/3/2". */
export function slotsIn(cell: Cell): Sheet['slots'] {
  if (!cell.entries().length) return [];
  const pools = cell.text.split(/[,;/]|(?<=\d) (?=\d)/).map((part) => {
    const [, total, spent = 0] =
      new RegExp(String.raw`^(\d+)${SPENT}`, 'i').exec(part.trim()) ??
      cell.refuse('is not spell slots. Write them from 1st level up, such as 4, 3, 2.');
    return { total: cell.measure(NUMBER, total), spent: Number(spent) };
  });
  return possible(cell, cell.checked(Sheet.entries.slots, pools));
}

/** "2 of level 3 (1 spent)". */
export function pactSlotsIn(cell: Cell): Sheet['pactSlots'] {
  if (!cell.entries().length) return null;
  const [, total, level, spent = 0] =
    new RegExp(
      String.raw`^(\d+) ?(?:of|at|x|×) ?(?:level )?(\d)(?:st|nd|rd|th)?(?: level)?${SPENT}`,
      'i',
    ).exec(cell.text) ?? cell.refuse('is not pact slots. Write, say, 2 of level 3.');
  const pool = { level: Number(level), total: Number(total), spent: Number(spent) };
  return cell.checked(Sheet.entries.pactSlots, possible(cell, [pool])[0]);
}

function possible<Pool extends { total: number; spent: number }>(cell: Cell, pools: Pool[]): Pool[] {
  return pools.some((pool) => pool.spent > pool.total)
    ? cell.refuse('has more spent than there are.')
    : pools;
}
