import { sum } from '../../rules/sums';
import { averageRoll, pactSlots, slotsOf, slotTotals, type ClassLevels } from '../classes';
import { at, listAt, numberAt, numberOf, textAt } from '../json';
import type { About, Figures } from './figures';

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
const HP: About = ['maximum HP', 'maxHp'];

export function classesOf({ items }: Figures): Class[] {
  return items
    .filter((item) => item.type === 'class')
    .map(({ name, fields }) => {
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
        modern: textAt(fields, 'source.rules') === '2024',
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
  const base =
    numberAt(figures.fields, 'attributes.hp.max') ||
    (classes.length && rolledHp(figures, classes, conModifier));
  return base ? figures.affected(base, ['attributes.hp.max'], HP) : undefined;
}

export function spellSlots({ fields }: Figures, classes: readonly Class[]): ReturnType<typeof slotsOf> {
  const pool = (key: string, usual: number): { total: number; spent: number } => {
    const total = numberAt(fields, `spells.${key}.override`) ?? usual;
    return { total, spent: total - (numberAt(fields, `spells.${key}.value`) ?? total) };
  };
  const casters = classes.flatMap(({ levels, progression, modern }) => {
    const divisor = DIVISORS.get(progression);
    return divisor
      ? { levels, divisor, roundsUp: progression === 'artificer' || (modern && divisor === 2) }
      : [];
  });
  const pact = pactSlots(sum(classes, ({ levels, progression }) => (progression === 'pact' ? levels : 0)));
  return slotsOf(
    slotTotals(casters).map((total, index) => pool(`spell${index + 1}`, total)),
    { level: pact.level, ...pool('pact', pact.total) },
  );
}
