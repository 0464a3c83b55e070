import type { Campaign } from '../../state/campaign';
import { check, save, type MemberTest } from '../../checks/checks';
import { bonusOf } from '../../basics/dice/results';
import type { D20Test } from '../../basics/dice/rolls';
import { isConscious, modifierOf, everyoneWith } from '../../party/members';
import type { Member } from '../../state/party';
import { clamp, sum } from '../../basics/sums';
import type { DIFFICULTIES } from '../../state/house/hazards';
import { betterOf, unaided } from '../rolls';
import {
  WINTER_SKILLS,
  type Challenge,
  type FourthSheet,
  type WinterSkill,
  DYING_AT,
} from '../../state/hazards/challenge';
import { groupOf, type Group, playedGroup } from '../../state/group';
import { membersPresent } from '../../party/roster';

const COUNTS = 'A success, or else a failure.';

export const SKILL_TERMS: Record<
  WinterSkill,
  { '4e': string; '5e': string; difficulty: (typeof DIFFICULTIES)[number]; stakes: string }
> = {
  athletics: { '4e': 'Athletics', '5e': 'Athletics', difficulty: 'hard', stakes: COUNTS },
  nature: { '4e': 'Nature', '5e': 'Nature or Survival', difficulty: 'easy', stakes: COUNTS },
  perception: { '4e': 'Perception', '5e': 'Perception', difficulty: 'moderate', stakes: COUNTS },
  diplomacy: { '4e': 'Diplomacy', '5e': 'Persuasion', difficulty: 'moderate', stakes: COUNTS },
  endurance: {
    '4e': 'Endurance',
    '5e': 'CON save',
    difficulty: 'hard',
    stakes: 'Removes a failure. A miss costs nothing.',
  },
  stealth: {
    '4e': 'Stealth',
    '5e': 'Stealth',
    difficulty: 'hard',
    stakes: 'Helps the next Nature check. A miss costs nothing.',
  },
};

export function averageLevel(c: Campaign, g: Group): number {
  // The dead still count, or a death would move the DCs.
  const party = membersPresent(c, g);
  return Math.floor(sum(party, (member) => member.level) / party.length) || 1;
}

export function dcOf(c: Campaign, g: Group, terms: Challenge['terms'], skill: WinterSkill): number {
  const { dcs, dcsByLevel } = c.house.hazards.challenge;
  const { difficulty } = SKILL_TERMS[skill];
  return (terms === '4e' ? dcsByLevel[difficulty][averageLevel(c, g)] : undefined) ?? dcs[difficulty];
}

type Call = Pick<D20Test, 'rule' | 'dc' | 'why'>;

function fifthTest(party: Campaign, member: Member, skill: WinterSkill, call: Call): MemberTest {
  // A stranded party is carrying nobody anywhere.
  const c = unaided(party, member);
  if (skill === 'endurance') return save(c, member, 'con', call);
  if (skill === 'nature')
    return betterOf(check(c, member, 'nature', call), check(c, member, 'survival', call));
  return check(c, member, skill === 'diplomacy' ? 'persuasion' : skill, call);
}

/** Until the DM types a member's own, their 5th-edition bonuses stand in. */
export function fourthSheet(c: Campaign, sheets: Challenge['sheets'], member: Member): FourthSheet {
  const bonus = (skill: WinterSkill): number =>
    clamp(bonusOf(fifthTest(c, member, skill, { rule: 'challenge.checks', dc: 15, why: '' })), -30, 60);
  return (
    sheets[member.id] ?? {
      surges: 7 + modifierOf(member, 'con'),
      bonuses: Object.fromEntries(
        WINTER_SKILLS.map((skill) => [skill, bonus(skill)]),
      ) as FourthSheet['bonuses'],
    }
  );
}

/** A d20 that takes nothing from the 5th-edition sheet. */
export function fourthTest(who: Member, title: string, parts: D20Test['parts'], call: Call): MemberTest {
  return {
    who,
    title,
    parts,
    roller: 'player',
    needs: 'outcome',
    bonusDice: [],
    advantages: [],
    disadvantages: [],
    ...call,
  };
}

export function winterTest(
  c: Campaign,
  challenge: Challenge,
  member: Member,
  skill: WinterSkill,
): MemberTest {
  const { '4e': name, stakes } = SKILL_TERMS[skill];
  const call = {
    rule: 'challenge.checks',
    dc: dcOf(c, playedGroup(c, member.group), challenge.terms, skill),
    why: stakes,
  } as const;
  const test =
    challenge.terms === '5e'
      ? fifthTest(c, member, skill, call)
      : fourthTest(
          member,
          `${name} check`,
          [{ label: name, value: fourthSheet(c, challenge.sheets, member).bonuses[skill] }],
          call,
        );
  if (skill === 'nature' && challenge.stalked)
    test.parts.push({ label: 'Stealth', value: challenge.stalked * c.house.hazards.challenge.stealthBonus });
  return test;
}

/** The dying can still try. */
export function contenders(c: Campaign, g: Group, challenge: Challenge): Member[] {
  return everyoneWith(c, g).filter((member) =>
    isConscious(c, challenge.failures >= DYING_AT ? { ...member, hp: 1 } : member),
  );
}

/** The successes that a skill can still give; null where there is no cap. */
export function capLeft(c: Campaign, challenge: Challenge, skill: WinterSkill): number | null {
  const cap = skill === 'endurance' || skill === 'stealth' ? 0 : c.house.hazards.challenge.caps[skill];
  return cap
    ? Math.max(0, cap - challenge.successes.filter((success) => success.skill === skill).length)
    : null;
}

/** Why a member's check could achieve nothing, if it could not. */
export function whyFutile(
  c: Campaign,
  challenge: Challenge,
  member: Member,
  skill: WinterSkill,
): string | null {
  if (!contenders(c, groupOf(c, member), challenge).includes(member))
    return `${member.name} cannot make a check.`;
  if (capLeft(c, challenge, skill) === 0)
    return `${SKILL_TERMS[skill][challenge.terms]} has given all that it can.`;
  if (skill !== 'endurance') return null;
  if (challenge.endured.includes(member.id)) return `${member.name} has had their one try.`;
  return challenge.failures ? null : 'There is no failure to remove.';
}
