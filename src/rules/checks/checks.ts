import type { Campaign } from '../state/campaign';
import { armorOf } from '../gear/armor';
import { burdenOf } from '../gear/load';
import type { Part } from '../basics/journal';
import { ABILITY_NAMES, SKILLS, type Ability, type Skill } from '../basics/abilities';
import { boonsOf } from '../party/boons';
import { modifierOf, proficiencyOf, isFrozen } from '../party/members';
import type { Member, RollTarget } from '../state/party';
import type { D20Test, Modifiers } from '../basics/dice/rolls';

type Kind = 'checks' | 'saves';

/** What the rule adds to a member's modifiers to make a test. */
type Call = Pick<D20Test, 'rule' | 'dc' | 'why'> &
  Partial<Pick<D20Test, 'roller' | 'needs' | 'note' | 'harm'>>;

export interface MemberTest extends D20Test {
  who: Member;
}

const TRAINING = { 0: '', 0.5: 'half proficiency', 1: 'proficiency', 2: 'expertise' } as const;
const LABELS = { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' };
const PHYSICAL: readonly Ability[] = ['str', 'dex', 'con'];

/** Exhaustion and boons, which bear on every d20. `target` is the particular roll, as boons name it. They add to `parts`. */
function circumstances(
  c: Campaign,
  member: Member,
  kind: Kind,
  target: RollTarget | null,
  parts: Part[] = [],
): Modifiers {
  const modifiers: Modifiers = { parts, bonusDice: [], advantages: [], disadvantages: [] };
  const level = member.exhaustion.length;
  if (c.house.ladder === '2024') {
    if (level) modifiers.parts.push({ label: 'exhaustion', value: -2 * level });
  } else if (level >= (kind === 'checks' ? 1 : 3)) modifiers.disadvantages.push('exhaustion');

  if (!c.boons.length) return modifiers;
  for (const { name, effects } of boonsOf(c, member)) {
    for (const effect of effects) {
      if (effect.rolls !== 'all' && effect.rolls !== kind && effect.rolls !== target) continue;
      if (effect.kind === 'roll-bonus') modifiers.parts.push({ label: name, value: effect.amount });
      if (effect.kind === 'roll-die') modifiers.bonusDice.push({ label: name, sides: effect.amount });
      if (effect.kind === 'roll-advantage') modifiers.advantages.push(name);
    }
  }
  return modifiers;
}

function abilityModifiers(
  c: Campaign,
  member: Member,
  ability: Ability,
  kind: Kind,
  target: RollTarget | null,
): Modifiers {
  const training = kind === 'saves' ? member.saves[ability] : target && member.skills[target as Skill];
  const natural = { label: LABELS[ability], value: modifierOf(member, ability) };
  const own = training?.proficiency
    ? [
        natural,
        {
          label: TRAINING[training.proficiency],
          value: Math.floor(training.proficiency * proficiencyOf(member)),
        },
      ]
    : [natural];
  if (training?.bonus) own.push({ label: 'bonus', value: training.bonus });
  const modifiers = circumstances(c, member, kind, target, own);
  if (c.house.variantEncumbrance && PHYSICAL.includes(ability) && burdenOf(c, member).heavy) {
    modifiers.disadvantages.push('heavy load');
  }
  if (kind === 'checks' && isFrozen(c, member) && PHYSICAL.includes(ability))
    modifiers.disadvantages.push('no warmth left');
  return modifiers;
}

export function saveModifiers(c: Campaign, member: Member, ability: Ability): Modifiers {
  return abilityModifiers(c, member, ability, 'saves', `${ability}-save`);
}

export function skillModifiers(c: Campaign, member: Member, skill: Skill): Modifiers {
  const modifiers = abilityModifiers(c, member, SKILLS[skill].ability, 'checks', skill);
  if (skill === 'stealth' && armorOf(c, member).noisy) modifiers.disadvantages.push('padded clothing');
  return modifiers;
}

function testOf<Who extends D20Test['who']>(
  who: Who,
  title: string,
  modifiers: Modifiers,
  call: Call,
): D20Test & { who: Who } {
  const { parts, bonusDice, advantages, disadvantages } = modifiers;
  const { rule, dc, why, note, harm, roller = 'player', needs = dc === null ? 'total' : 'outcome' } = call;
  return {
    who,
    title,
    roller,
    needs,
    parts,
    bonusDice,
    advantages,
    disadvantages,
    rule,
    dc,
    why,
    note,
    harm,
  };
}

export function save(c: Campaign, member: Member, ability: Ability, call: Call): MemberTest {
  return testOf(member, `${ABILITY_NAMES[ability]} save`, saveModifiers(c, member, ability), call);
}

export function check(c: Campaign, member: Member, skill: Skill, call: Call): MemberTest {
  return testOf(member, `${SKILLS[skill].name} check`, skillModifiers(c, member, skill), call);
}

/** A save of no ability. */
export function deathSave(c: Campaign, member: Member, call: Call): MemberTest {
  return testOf(member, 'Death save', circumstances(c, member, 'saves', null), call);
}

/** A check of no skill. */
export function abilityCheck(c: Campaign, member: Member, ability: Ability, call: Call): MemberTest {
  return testOf(
    member,
    `${ABILITY_NAMES[ability]} check`,
    abilityModifiers(c, member, ability, 'checks', null),
    call,
  );
}

/** A d20 that the DM rolls for a creature with one flat bonus. */
export function beastTest(who: D20Test['who'], title: string, bonus: number, call: Call): D20Test {
  const modifiers = {
    parts: [{ label: title === 'Attack' ? 'to hit' : 'STR', value: bonus }],
    bonusDice: [],
    advantages: [],
    disadvantages: [],
  };
  return testOf(who, title, modifiers, { roller: 'dm', ...call });
}
