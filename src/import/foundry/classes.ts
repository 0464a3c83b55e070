import { sum } from '../../rules/basics/sums';
import { signed } from '../../rules/basics/words';
import {
  averageRoll,
  hitDiceOf,
  pactSlots,
  slotsOf,
  slotTotals,
  type ClassLevels,
  type SpellSlots,
} from '../classes';
import { quoted, type About } from '../found';
import { at, listAt, numberAt, numberOf, textAt } from '../json';
import type { Figures } from './figures';
import { isModern } from './items';

export interface Class extends ClassLevels {
  progression: string;
  modern: boolean;
  /** What each level's Hit Die gave, where the file says. */
  rolls: (number | undefined)[];
}

const DIVISORS = new Map([
  ['full', 1],
  ['half', 2],
  ['artificer', 2],
  ['third', 3],
]);
const SLOTS: About = ['spell slots', null];
const HP: About = ['maximum HP', 'maxHp'];

export function classesOf({ items }: Figures): Class[] {
  return items
    .filter((item) => item.type === 'class')
    .map((taken) => {
      const { name, fields } = taken;
      const levels = numberAt(fields, 'levels') ?? 1;
      const sides = Number(
        (textAt(fields, 'hd.denomination') || textAt(fields, 'hitDice')).replace(/^1?d/, ''),
      );
      const hitPoints = listAt(fields, 'advancement').find((one) => textAt(one, 'type') === 'HitPoints');
      const identifier = textAt(fields, 'identifier') || name.toLowerCase();
      const subclass = items.find(
        (item) => item.type === 'subclass' && textAt(item.fields, 'classIdentifier') === identifier,
      );
      const progressions = [subclass?.fields, fields].map(
        (own) => textAt(own, 'spellcasting.progression') || textAt(own, 'spellcasting'),
      );
      return {
        levels,
        sides,
        spent: numberAt(fields, 'hd.spent') ?? numberAt(fields, 'hitDiceUsed') ?? 0,
        progression: progressions.find((one) => one && one !== 'none') ?? 'none',
        modern: isModern(taken),
        rolls: Array.from({ length: Math.min(levels, 30) }, (_, index) => {
          const roll = at(hitPoints, `value.${index + 1}`);
          return roll === 'max' ? sides : roll === 'avg' ? averageRoll(sides) : numberOf(roll);
        }),
      };
    });
}

function rolledHp(figures: Figures, classes: readonly Class[], conModifier: number): number {
  const rolls = classes.flatMap(({ rolls: own, sides }) => own.map((roll) => ({ roll, sides })));
  const opening = rolls.some(({ roll }) => roll !== undefined) ? undefined : rolls[0];
  if (rolls.some(({ roll }) => roll === undefined))
    figures.doubt('maxHp', 'Some levels have no hit points recorded, and are given the average.');
  if (figures.doubts.some((doubt) => doubt.field === 'con'))
    figures.doubt('maxHp', 'It rests on a Constitution that is in doubt.');
  return (
    sum(rolls, (one) =>
      Math.max(1, (one.roll ?? (one === opening ? one.sides : averageRoll(one.sides))) + conModifier),
    ) +
    rolls.length * figures.bonus('attributes.hp.bonuses.level', HP) +
    figures.bonus('attributes.hp.bonuses.overall', HP)
  );
}

export function maxHpOf(
  figures: Figures,
  classes: readonly Class[],
  conModifier: number,
): number | undefined {
  const temporary = numberAt(figures.fields, 'attributes.hp.tempmax');
  if (temporary) figures.doubt('maxHp', `A temporary ${signed(temporary)} to maximum HP is left out.`);
  const base =
    numberAt(figures.fields, 'attributes.hp.max') ||
    (classes.length && rolledHp(figures, classes, conModifier));
  return base ? figures.affected(base, ['attributes.hp.max'], HP) : undefined;
}

/** A stat block has no classes: its Hit Dice are in its hit points' formula. */
export function statBlockDice({ fields }: Figures): ReturnType<typeof hitDiceOf> | undefined {
  const dice = [...textAt(fields, 'attributes.hp.formula').matchAll(/(\d{1,3}) ?d(\d+)/gi)];
  const spent = numberAt(fields, 'attributes.hd.spent') ?? 0;
  const pools = dice.map(([, levels, sides], index) => ({
    levels: Number(levels),
    sides: Number(sides),
    spent: index ? 0 : spent,
  }));
  return pools.length ? hitDiceOf(pools) : undefined;
}

export function spellSlots(figures: Figures, classes: readonly Class[]): SpellSlots {
  const { fields } = figures;
  const pool = (key: string, usual: number): { total: number; spent: number } => {
    const override = `spells.${key}.override`;
    const total = figures.affected(numberAt(fields, override) ?? usual, [override], SLOTS);
    return { total, spent: total - (numberAt(fields, `spells.${key}.value`) ?? total) };
  };
  const casters = classes.flatMap(({ levels, progression, modern }) => {
    const divisor = DIVISORS.get(progression);
    if (!divisor && !['pact', 'none'].includes(progression))
      figures.doubt(null, `Spell slots by ${quoted(progression)} casting are left out.`);
    return divisor
      ? { levels, divisor, roundsUp: progression === 'artificer' || (modern && divisor === 2) }
      : [];
  });
  const statBlock = numberAt(fields, 'attributes.spell.level') ?? numberAt(fields, 'details.spellLevel') ?? 0;
  const pact = pactSlots(sum(classes, ({ levels, progression }) => (progression === 'pact' ? levels : 0)));
  return slotsOf(
    slotTotals(classes.length ? casters : [{ levels: statBlock, divisor: 1, roundsUp: false }]).map(
      (total, index) => pool(`spell${index + 1}`, total),
    ),
    { level: pact.level || pactSlots(statBlock).level, ...pool('pact', pact.total) },
  );
}
