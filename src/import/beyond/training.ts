import {
  ABILITIES,
  ABILITY_NAMES,
  SKILL_IDS,
  SKILLS,
  type Ability,
  type Skill,
} from '../../rules/basics/abilities';
import { proficiencyOf } from '../../rules/party/members';
import type { Member } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { plainWords } from '../../rules/basics/words';
import { advantageOn, rollsNamed } from '../features';
import { toolRank, trainings, type FoundBoon } from '../found';
import { listAt, numberAt, numberOf, textAt } from '../json';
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

const word = (ability: Ability): string => ABILITY_NAMES[ability].toLowerCase();

function trainingIn(
  build: Build,
  { kind, id, ability, subTypes }: Roll,
): { proficiency: number; bonus: number } {
  const has = (...types: string[]): boolean =>
    types.flatMap((type) => build.always(type, ...subTypes)).length > 0;
  const roundsUp = has('half-proficiency-round-up');
  const granted = Math.max(
    has('expertise', 'twice-proficiency') ? 2 : 0,
    has('proficiency') ? 1 : 0,
    has('half-proficiency') || roundsUp ? 0.5 : 0,
  );
  const proficiency = PROFICIENCIES[(numberOf(build.edit(`${kind}Proficiency`, id)) ?? 0) - 1] ?? granted;
  const usual = Math.floor(proficiency * proficiencyOf(build));
  const share = proficiency * (proficiencyOf(build) + build.bonus('proficiency-bonus'));
  const swapped =
    kind === 'skill' ? ABILITIES[(numberOf(build.edit('skillAbility', id)) ?? 0) - 1] : undefined;
  const byHand = sum(
    [`${kind}Bonus`, `${kind}MagicBonus`] as const,
    (edit) => numberOf(build.edit(edit, id)) ?? 0,
  );
  const built =
    build.modifier(swapped ?? ability) +
    (roundsUp ? Math.ceil : Math.floor)(share) +
    build.bonus(...subTypes) +
    byHand;
  // Whatever the sheet adds that Coldtrail would not becomes the flat bonus.
  return { proficiency, bonus: (numberOf(build.edit(kind, id)) ?? built) - build.modifier(ability) - usual };
}

export function trainingOf(build: Build): Record<'saves' | 'skills', unknown> {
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

const ROLL_NAMES = rollsNamed({
  saves: (ability) => `${ability ? `${word(ability)}-` : ''}saving-throws`,
  checks: (ability) => `${ability ? `${word(ability)}-` : ''}ability-checks`,
  skill: (skill) => skill,
});

export function advantagesOf(build: Build): FoundBoon[] {
  return ROLL_NAMES.flatMap(([subType, rolls]) =>
    build.always('advantage', subType).flatMap(({ source }) => advantageOn(source, rolls)),
  );
}

export function landVehiclesOf(build: Build): Member['landVehicles'] | undefined {
  const byHand = listAt(build.stored, 'customProficiencies').find((one) =>
    /^(vehicles? land|land vehicles?)$/.test(plainWords(textAt(one, 'name'))),
  );
  const rank = Math.max(
    PROFICIENCIES[(numberAt(byHand, 'proficiencyLevel') ?? 1) - 1] ?? 0,
    build.always('proficiency', 'vehicles-land').length ? 1 : 0,
    build.always('expertise', 'vehicles-land').length ? 2 : 0,
  );
  return toolRank(rank) || undefined;
}
