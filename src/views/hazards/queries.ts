import type { Campaign } from '../../rules/state/campaign';
import { buried } from '../../rules/play/hazards/avalanche/burial';
import { WINTER_SKILLS, type Challenge, type WinterSkill } from '../../rules/state/hazards/challenge';
import { averageLevel, dcOf, fourthSheet, SKILL_TERMS } from '../../rules/hazards/challenge/skills';
import type { HailSize } from '../../rules/state/hazards/hail';
import { expectedDamage, targets } from '../../rules/play/hazards/hail/storm';
import { sceneOf } from '../../rules/hazards/scene';
import { everyoneWith } from '../../rules/party/members';
import { listed, number } from '../../rules/basics/words';
import { optionsOf, type Option } from '../parts';
import { ARMOR_NAMES } from './hail';
import type { Group } from '../../rules/state/group';

/** Asked only while the DM chooses to look. */
function whereBuried(c: Campaign, g: Group): { name: string; sector: number | null }[] {
  return buried(c, sceneOf(g, 'rescue')).map(({ member, victim }) => ({
    name: member.name,
    sector: victim.sector,
  }));
}

function hailPreview(
  c: Campaign,
  g: Group,
  { size, rounds }: { size: HailSize; rounds: number | null },
): { id: string; name: string; armor: string; expected: string }[] {
  return targets(c, g, { size, covers: {} }).map((target) => ({
    id: target.who.id,
    name: target.who.name,
    armor: target.safe ? 'Under shelter' : ARMOR_NAMES[target.armor],
    expected: `${number(expectedDamage(target) * Math.max(0, rounds ?? 0))} of ${target.who.hp} HP`,
  }));
}

export interface ChallengeForm extends Pick<Challenge, 'terms' | 'daysARound' | 'sheets'> {
  running: boolean;
  members: Option[];
  skills: Option<WinterSkill>[];
  dcs: Record<Challenge['terms'], string>;
}

function challengeForm(c: Campaign, g: Group): ChallengeForm {
  const running = g.hazards.scene?.kind === 'challenge' ? g.hazards.scene : null;
  const dcs = (terms: Challenge['terms']): string =>
    listed((['nature', 'perception', 'athletics'] as const).map((skill) => String(dcOf(c, g, terms, skill))));
  return {
    running: !!running,
    terms: running?.terms ?? c.house.hazards.challenge.terms,
    daysARound: running?.daysARound ?? 7,
    sheets: Object.fromEntries(
      everyoneWith(c, g).map((one) => [one.id, fourthSheet(c, running?.sheets ?? {}, one)]),
    ),
    members: optionsOf(everyoneWith(c, g)),
    skills: WINTER_SKILLS.map((skill) => ({ value: skill, label: SKILL_TERMS[skill]['4e'] })),
    dcs: {
      '5e': `The DCs are ${dcs('5e')}, and Hit Dice stand in for healing surges.`,
      '4e': `At level ${averageLevel(c, g)} the DCs are ${dcs('4e')}. Enter each member’s surges and bonuses.`,
    },
  };
}

export const hazardQueries = { whereBuried, hailPreview, challengeForm };
