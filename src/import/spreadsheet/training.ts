import {
  ABILITIES,
  ABILITY_NAMES,
  abilityModifier,
  SKILL_IDS,
  SKILLS,
  type Ability,
} from '../../rules/basics/abilities';
import { proficiencyOf } from '../../rules/party/members';
import { Sheet } from '../../rules/state/party';
import { signed, plainWords } from '../../rules/basics/words';
import { quoted, type Doubt, type Scores, type Training } from '../found';
import { NO, type Cell } from './cell';
import type { MemberColumn } from './columns';
import type { Row, Table } from './rows';
import { NUMBER } from './units';

/** As a cell writes them. */
export const PROFICIENCY_WORDS = { 0: 'untrained', 0.5: 'half', 1: 'proficient', 2: 'expertise' } as const;

export const PROFICIENCIES = [
  [/^(expert(ise)?|e)$/, 2],
  [/^half( proficien(t|cy))?$/, 0.5],
  [/^(proficien(t|cy)|prof|p|trained|yes|y|true|x)$/, 1],
  [/^(untrained|not proficient)$/, 0],
  [NO, 0],
] as const;

interface Roll {
  key: string;
  name: string;
  ability: Ability;
  column: MemberColumn;
}

const ROLLS: Record<'saves' | 'skills', Roll[]> = {
  saves: ABILITIES.map((ability) => ({
    key: ability,
    name: ABILITY_NAMES[ability],
    ability,
    column: `${ability}-save`,
  })),
  skills: SKILL_IDS.map((skill) => ({ key: skill, ...SKILLS[skill], column: skill })),
};

/** What a total is taken apart with. */
export interface Basis {
  level?: number;
  scores: Scores;
  doubts: Doubt[];
}

function fromTotal(total: number, roll: Roll, { level = 1, scores, doubts }: Basis): Training {
  const extra = total - abilityModifier(scores[roll.ability] ?? 10);
  const unit = proficiencyOf({ level });
  const proficiency = extra === 2 * unit && roll.key !== roll.ability ? 2 : extra >= unit ? 1 : 0;
  const bonus = extra - proficiency * unit;
  if (bonus)
    doubts.push({
      field: null,
      text: `${roll.name} ${signed(total)} is taken as ${PROFICIENCY_WORDS[proficiency]}, with a flat ${signed(bonus)}.`,
    });
  return { proficiency, bonus };
}

/** "Survival" is proficiency, "Survival +5" a total, and "Survival (expertise +1)" a rank with a flat bonus. */
function inList(cell: Cell, rolls: readonly Roll[], basis: Basis): [string, Training][] {
  return cell.entries().flatMap((entry): [string, Training][] => {
    const [, name = '', rest = ''] = /^([a-z -]*[a-z])(.{0,40})$/i.exec(entry) ?? [];
    const roll = rolls.find((one) =>
      [one.key, one.name].some((known) => plainWords(known) === plainWords(name)),
    );
    const figure = /[+−-]?\d+/.exec(rest)?.[0];
    const word = plainWords(rest.replace(figure ?? '', ''));
    const proficiency = word ? PROFICIENCIES.find(([pattern]) => pattern.test(word))?.[1] : 1;
    if (!roll || proficiency === undefined) {
      const example = rolls.at(-1)?.name;
      const text = `${quoted(entry)} is not understood, and is left out. Write, say, “${example}” or “${example} +5”.`;
      basis.doubts.push({ field: null, text });
      return [];
    }
    const value = figure ? cell.measure(NUMBER, figure) : 0;
    return [[roll.key, figure && !word ? fromTotal(value, roll, basis) : { proficiency, bonus: value }]];
  });
}

function inColumn(cell: Cell, roll: Roll, { rows }: Table<MemberColumn>, basis: Basis): Training {
  if (!/\d/.test(cell.text))
    return {
      proficiency: cell.choice(PROFICIENCIES, 'yes, no, expertise or the total, such as +5'),
      bonus: 0,
    };
  if (rows.every((row) => /^([012]|0[.,]5|)$/.test(row.cell(roll.column)?.text ?? '')))
    cell.refuse(
      'could be a total or a rank of proficiency. Write yes, no or expertise, or the total with its sign, such as +2.',
    );
  return fromTotal(cell.measure(NUMBER), roll, basis);
}

/** From a list in one column, a column for each roll, or both. Nothing, if the table has neither. */
export function trainingOf<Kind extends keyof typeof ROLLS>(
  kind: Kind,
  { cell }: Row<MemberColumn>,
  table: Table<MemberColumn>,
  basis: Basis,
): Sheet[Kind] | undefined {
  const rolls = ROLLS[kind];
  if (!table.has(kind) && !rolls.some((roll) => table.has(roll.column))) return undefined;
  const checked = (from: Cell, entries: [string, Training][]): object =>
    from.checked<object>(Sheet.entries[kind], Object.fromEntries(entries));
  const list = cell(kind);
  const own = rolls.map((roll) => {
    const from = cell(roll.column);
    return from && checked(from, [[roll.key, inColumn(from, roll, table, basis)]]);
  });
  return Object.assign({}, list && checked(list, inList(list, rolls, basis)), ...own);
}
