import type { Campaign } from '../state/campaign';
import { armorOf } from '../gear/armor';
import { burdenOf } from '../gear/load';
import type { Part } from '../basics/journal';
import { ABILITIES, ABILITY_NAMES, SKILL_IDS, SKILLS, type Ability, type Skill } from '../basics/abilities';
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
const PHYSICAL: readonly Ability[] = ['str', 'dex', 'con'];

/** One of the d20 rolls that a sheet has a bonus for. `target` is the roll as boons name it. */
interface SheetRoll {
  title: string;
  kind: Kind;
  ability: Ability;
  label: string;
  target: RollTarget | null;
}

function rollsBy<Key extends string>(
  keys: readonly Key[],
  rollOf: (key: Key) => Omit<SheetRoll, 'label'>,
): Record<Key, SheetRoll> {
  const labelled = (roll: Omit<SheetRoll, 'label'>): SheetRoll => ({
    ...roll,
    label: roll.ability.toUpperCase(),
  });
  return Object.fromEntries(keys.map((key) => [key, labelled(rollOf(key))])) as Record<Key, SheetRoll>;
}

const SAVES = rollsBy(ABILITIES, (ability) => ({
  title: `${ABILITY_NAMES[ability]} save`,
  kind: 'saves',
  ability,
  target: `${ability}-save`,
}));
const ABILITY_CHECKS = rollsBy(ABILITIES, (ability) => ({
  title: `${ABILITY_NAMES[ability]} check`,
  kind: 'checks',
  ability,
  target: null,
}));
const SKILL_CHECKS = rollsBy(SKILL_IDS, (skill) => ({
  title: `${SKILLS[skill].name} check`,
  kind: 'checks',
  ability: SKILLS[skill].ability,
  target: skill,
}));

/** Exhaustion and boons, which bear on every d20. They add to `parts`. */
function circumstances(
  c: Campaign,
  member: Member,
  kind: Kind,
  target: RollTarget | null,
  parts: Part[] = [],
): Modifiers {
  const modifiers: Modifiers = { parts, bonusDice: [], advantages: [], disadvantages: [] };
  const level = member.exhaustion.length;
  if (level && c.house.ladder === '2024') modifiers.parts.push({ label: 'exhaustion', value: -2 * level });
  else if (level >= (kind === 'checks' ? 1 : 3)) modifiers.disadvantages.push('exhaustion');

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

function modifiersOf(c: Campaign, member: Member, { ability, label, kind, target }: SheetRoll): Modifiers {
  const training = kind === 'saves' ? member.saves[ability] : target && member.skills[target as Skill];
  const natural = { label, value: modifierOf(member, ability) };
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
  if (target === 'stealth' && armorOf(c, member).noisy) modifiers.disadvantages.push('padded clothing');
  return modifiers;
}

export function saveModifiers(c: Campaign, member: Member, ability: Ability): Modifiers {
  return modifiersOf(c, member, SAVES[ability]);
}

export function skillModifiers(c: Campaign, member: Member, skill: Skill): Modifiers {
  return modifiersOf(c, member, SKILL_CHECKS[skill]);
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

function memberTest(c: Campaign, member: Member, roll: SheetRoll, call: Call): MemberTest {
  return testOf(member, roll.title, modifiersOf(c, member, roll), call);
}

export function save(c: Campaign, member: Member, ability: Ability, call: Call): MemberTest {
  return memberTest(c, member, SAVES[ability], call);
}

export function check(c: Campaign, member: Member, skill: Skill, call: Call): MemberTest {
  return memberTest(c, member, SKILL_CHECKS[skill], call);
}

/** A save of no ability. */
export function deathSave(c: Campaign, member: Member, call: Call): MemberTest {
  return testOf(member, 'Death save', circumstances(c, member, 'saves', null), call);
}

/** A check of no skill. */
export function abilityCheck(c: Campaign, member: Member, ability: Ability, call: Call): MemberTest {
  return memberTest(c, member, ABILITY_CHECKS[ability], call);
}

/** A d20 that the DM rolls for a creature with one flat bonus. */
export function beastTest(who: D20Test['who'], title: string, bonus: number, call: Call): D20Test {
  const modifiers = {
    parts: [{ label: title === 'Attack' ? 'to hit' : 'STR', value: bonus }],
    bonusDice: [],
    advantages: [],
    disadvantages: [],
  };
  const test = testOf(who, title, modifiers, call);
  test.roller = call.roller ?? 'dm';
  return test;
}
