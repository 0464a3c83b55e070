import {
  ABILITIES,
  ABILITY_NAMES,
  SKILL_IDS,
  SKILLS,
  type Ability,
  type Skill,
} from '../../rules/party/abilities';
import { proficiencyOf } from '../../rules/party/members';
import { sum } from '../../rules/sums';
import { trainings } from '../found';
import { numberOf } from '../json';
import type { Build } from './build';

/** Hand edits number the skills from 2, by ability and then by name. */
const SKILLS_BY_ID = ABILITIES.flatMap((ability) =>
  SKILL_IDS.filter((skill) => SKILLS[skill].ability === ability),
);

/** A hand edit numbers these from 1. */
const PROFICIENCIES = [0, 0.5, 1, 2];

interface Roll {
  kind: 'save' | 'skill';
  id: number;
  ability: Ability;
  /** Its own name among modifiers, then those of the groups that it is in. */
  subTypes: string[];
}

function trainingIn(
  build: Build,
  { kind, id, ability, subTypes }: Roll,
): { proficiency: number; bonus: number } {
  const has = (...types: string[]): boolean =>
    types.some((type) => build.always(type, ...subTypes).length > 0);
  const granted = has('expertise')
    ? 2
    : has('proficiency')
      ? 1
      : has('half-proficiency', 'half-proficiency-round-up')
        ? 0.5
        : 0;
  const proficiency = PROFICIENCIES[(numberOf(build.edit(`${kind}Proficiency`, id)) ?? 0) - 1] ?? granted;
  const share = proficiency * proficiencyOf(build);
  const typed = numberOf(build.edit(kind, id));
  if (typed !== undefined) return { proficiency, bonus: typed - build.modifier(ability) - Math.floor(share) };
  const roundedUp = has('half-proficiency-round-up') ? Math.ceil(share) - Math.floor(share) : 0;
  const byHand = sum(
    [`${kind}Bonus`, `${kind}MagicBonus`] as const,
    (edit) => numberOf(build.edit(edit, id)) ?? 0,
  );
  return { proficiency, bonus: build.bonus(...subTypes) + byHand + roundedUp };
}

export function trainingOf(build: Build): Record<'saves' | 'skills', unknown> {
  const word = (ability: Ability): string => ABILITY_NAMES[ability].toLowerCase();
  return {
    saves: trainings(ABILITIES, (ability) =>
      trainingIn(build, {
        kind: 'save',
        id: ABILITIES.indexOf(ability) + 1,
        ability,
        subTypes: [`${word(ability)}-saving-throws`, 'saving-throws'],
      }),
    ),
    skills: trainings(SKILL_IDS, (skill: Skill) => {
      const { ability } = SKILLS[skill];
      const subTypes = [skill, `${word(ability)}-ability-checks`, 'ability-checks'];
      return trainingIn(build, { kind: 'skill', id: SKILLS_BY_ID.indexOf(skill) + 2, ability, subTypes });
    }),
  };
}
