import { ABILITIES, SKILL_IDS, SKILLS, type Skill } from '../../rules/basics/abilities';
import { proficiencyOf } from '../../rules/party/members';
import type { Member } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { advantageOn, rollsNamed } from '../features';
import { quoted, toolRank, trainings, type About, type FoundBoon } from '../found';
import { at, listAt, numberAt, textAt } from '../json';
import type { ModifierOf } from './armor';
import type { Figures } from './figures';
import { isModern } from './items';

/** Where a skill's key is not its first three letters. */
const SKILL_KEYS: Partial<Record<Skill, string>> = {
  intimidation: 'itm',
  perception: 'prc',
  performance: 'prf',
  'sleight-of-hand': 'slt',
};

const SAVES: About = ['saves', null];
const CHECKS: About = ['skills', null];

function keyOf(skill: Skill): string {
  return `skills.${SKILL_KEYS[skill] ?? skill.slice(0, 3)}`;
}

/** One flag stands for half proficiency in the 2014 rules, and for advantage on Athletics in those of 2024. */
function athleteEdition(figures: Figures): 2014 | 2024 | undefined {
  if (!figures.flag('remarkableAthlete', CHECKS)) return undefined;
  const feature = figures.items.find(({ name, alias }) => /remarkable athlete/i.test(`${name} ${alias}`));
  const sources =
    feature && textAt(feature.fields, 'source.rules')
      ? [feature]
      : figures.items.filter(({ type }) => type === 'class');
  return sources.some(isModern) ? 2024 : 2014;
}

function rankAt(figures: Figures, key: string, about: About): number {
  const stored = numberAt(figures.fields, key) ?? Number(at(figures.fields, key) === true);
  return figures.affected(stored, [key], about);
}

/** Whatever the sheet adds that Coldtrail would not, such as a raised proficiency bonus, becomes the flat bonus. */
export function trainingOf(
  figures: Figures,
  modifier: ModifierOf,
  level: number,
): Record<'saves' | 'skills', unknown> {
  const usual = proficiencyOf({ level });
  const challenge = Math.floor(numberAt(figures.fields, 'details.cr') ?? 0);
  const own = figures.affected(
    proficiencyOf({ level: Math.max(level, challenge) }),
    ['attributes.prof'],
    SAVES,
  );
  const beyondUsual = (rank: number, round = Math.floor): number =>
    round(rank * own) - Math.floor(rank * usual);
  const bonuses = (keys: string[], about: About): number => sum(keys, (key) => figures.bonus(key, about));
  const [everySave, everySkill] = [
    figures.flag('diamondSoul', SAVES),
    figures.flag('jackOfAllTrades', CHECKS),
  ];
  const isAthlete = athleteEdition(figures) === 2014;
  return {
    saves: trainings(ABILITIES, (ability) => {
      const rank = rankAt(figures, `abilities.${ability}.proficient`, SAVES);
      const proficiency = everySave ? 1 : Math.min(1, rank);
      const keys = ['bonuses.abilities.save', `abilities.${ability}.bonuses.save`];
      return { proficiency, bonus: bonuses(keys, SAVES) + beyondUsual(proficiency) };
    }),
    skills: trainings(SKILL_IDS, (skill) => {
      const key = keyOf(skill);
      const chosen = figures.choice(`${key}.ability`, CHECKS);
      const ability = ABILITIES.find((one) => one === chosen) ?? SKILLS[skill].ability;
      const athletic = isAthlete && ['str', 'dex', 'con'].includes(ability);
      const proficiency =
        Math.min(2, rankAt(figures, `${key}.value`, CHECKS)) || (athletic || everySkill ? 0.5 : 0);
      const everywhere = ['bonuses.abilities.check', 'bonuses.abilities.skill'];
      const bonus =
        bonuses([...everywhere, `abilities.${ability}.bonuses.check`, `${key}.bonuses.check`], CHECKS) +
        beyondUsual(proficiency, athletic ? Math.ceil : Math.floor) +
        (modifier(ability) - modifier(SKILLS[skill].ability));
      return { proficiency, bonus };
    }),
  };
}

export function landVehiclesOf(figures: Figures): Member['landVehicles'] | undefined {
  const about: About = ['land vehicles', null];
  const listed =
    listAt(figures.fields, 'traits.toolProf.value').includes('land') ||
    figures.lasting(({ key, value }) => key === 'traits.toolProf.value' && value === 'land', about).length >
      0;
  return toolRank(Math.max(rankAt(figures, 'tools.land.value', about), Number(listed))) || undefined;
}

/** The fields that give rolls advantage with a 1, and disadvantage with a -1. */
const ROLL_MODES = rollsNamed({
  saves: (ability) => (ability ? `abilities.${ability}.save.roll.mode` : 'rolls.ability.save.mode'),
  checks: (ability) => (ability ? `abilities.${ability}.check.roll.mode` : 'rolls.ability.check.mode'),
  skill: (skill) => `${keyOf(skill)}.roll.mode`,
});

export function advantagesOf(figures: Figures): FoundBoon[] {
  const modes = ROLL_MODES.flatMap(([key, rolls]) =>
    [
      { source: '', value: textAt(figures.fields, key) },
      ...figures.lasting((change) => change.key === key, ['rolls', null]),
    ].map(({ source, value }) => ({ source, mode: Number(value), rolls })),
  );
  if (athleteEdition(figures) === 2024)
    modes.push({ source: 'Remarkable Athlete', mode: 1, rolls: ['athletics'] });
  for (const { source, mode, rolls } of modes)
    if (mode < 0 && String(rolls) !== 'stealth')
      figures.doubt(
        null,
        `${source ? quoted(source) : 'The sheet'} gives disadvantage on some rolls, which is left out.`,
      );
  return modes.flatMap(({ source, mode, rolls }) => (mode > 0 ? advantageOn(source, rolls) : []));
}
