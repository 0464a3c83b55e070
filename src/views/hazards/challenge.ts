import type { Campaign } from '../../rules/state/campaign';
import { chanceToPass } from '../../rules/basics/dice/odds';
import { bonusOf } from '../../rules/basics/dice/results';
import { FATAL_SAVES, hpAt, surgeDie, winterDeathSave } from '../../rules/hazards/challenge/failures';
import { bodies, eaters, whyNoSurges } from '../../rules/hazards/challenge/relief';
import {
  WINTER_SKILLS,
  type Challenge,
  type WinterSkill,
  DYING_AT,
} from '../../rules/state/hazards/challenge';
import {
  averageLevel,
  capLeft,
  contenders,
  dcOf,
  SKILL_TERMS,
  whyFutile,
  winterTest,
} from '../../rules/hazards/challenge/skills';
import { surgesOf, surgesText } from '../../rules/hazards/challenge/surges';
import { everyoneWith } from '../../rules/party/members';
import type { Member } from '../../rules/state/party';
import { counted, names, signed } from '../../rules/basics/words';
import type { Command } from '../../rules/play/command-list';
import type { MemberRow } from '../members';
import { present, why, type Why } from '../parts';
import { castOf, oddsText } from './cast';
import type { Group } from '../../rules/state/group';
import { modifierLines } from '../odds';

export interface Contender {
  member: MemberRow;
  acted: boolean;
  /** Null until it matters. */
  failedSaves: { count: number; of: number } | null;
  /** `odds` is null for a check that could achieve nothing. */
  checks: { skill: WinterSkill; label: string; bonus: string; odds: string | null; best: boolean }[];
}

export interface ChallengeView extends Pick<
  Challenge,
  'kind' | 'successes' | 'failures' | 'narration' | 'monster'
> {
  when: string;
  needed: number;
  dying: boolean;
  nextFailure: { text: string; why: Why };
  skills: { skill: WinterSkill; name: string; dc: number; left: string; why: Why }[];
  rows: Contender[];
  reliefs: { label: string; hint: string; command: Command }[];
  /** Ways that are open, but are not one tap. */
  otherReliefs: string;
  roundHint: string;
}

function leftText(c: Campaign, challenge: Challenge, skill: WinterSkill): string {
  const bonus = c.house.hazards.challenge.stealthBonus;
  if (skill === 'stealth') return `${signed(bonus)} Nature`;
  if (skill === 'endurance') return '−1 failure';
  if (skill === 'nature' && challenge.stalked) return `${signed(challenge.stalked * bonus)} ready`;
  const left = capLeft(c, challenge, skill);
  return left === null ? 'No limit' : `${left} left`;
}

function skillView(
  c: Campaign,
  g: Group,
  challenge: Challenge,
  skill: WinterSkill,
): ChallengeView['skills'][number] {
  const { [challenge.terms]: name, difficulty, stakes } = SKILL_TERMS[skill];
  const dc = dcOf(c, g, challenge.terms, skill);
  const each = contenders(c, g, challenge).map((member) => {
    const test = winterTest(c, challenge, member, skill);
    return (
      whyFutile(c, challenge, member, skill) ??
      [`${member.name}, ${oddsText(test)}:`, ...modifierLines(test)].join(' ')
    );
  });
  const level = challenge.terms === '4e' ? ` for a party of level ${averageLevel(c, g)}` : '';
  const explained = why(
    'challenge.checks',
    `${name}, DC ${dc}`,
    `The ${difficulty} DC${level}. ${stakes}`,
    ...new Set(each),
  );
  return { skill, name, dc, left: leftText(c, challenge, skill), why: explained };
}

function rowsOf(c: Campaign, g: Group, challenge: Challenge): Contender[] {
  const rowOf = castOf(c, g);
  const chance = (member: Member, skill: WinterSkill): number => {
    const test = winterTest(c, challenge, member, skill);
    return whyFutile(c, challenge, member, skill) ? 0 : chanceToPass(test, test.dc);
  };
  const tops = WINTER_SKILLS.map((skill) =>
    Math.max(...everyoneWith(c, g).map((member) => chance(member, skill))),
  );
  return everyoneWith(c, g).map((member) => {
    const count = challenge.failedSaves[member.id] ?? 0;
    return {
      member: rowOf(member, surgesText(challenge, surgesOf(c, challenge, member))),
      acted: challenge.acted.includes(member.id),
      failedSaves: count || challenge.failures >= DYING_AT ? { count, of: FATAL_SAVES } : null,
      checks: WINTER_SKILLS.map((skill, index) => {
        const test = winterTest(c, challenge, member, skill);
        return {
          skill,
          label: `${member.name}: ${SKILL_TERMS[skill][challenge.terms]}`,
          bonus: signed(bonusOf(test)),
          odds: whyFutile(c, challenge, member, skill)
            ? null
            : oddsText(test).replace('under ', '<').replace('over ', '>'),
          best: !!tops[index] && chance(member, skill) === tops[index],
        };
      }),
    };
  });
}

function nextFailure(
  c: Campaign,
  g: Group,
  { failures: sofar, terms }: Challenge,
): ChallengeView['nextFailure'] {
  const failures = sofar + 1;
  const surges = `1d${surgeDie(c, failures)} ${terms === '4e' ? 'surges' : 'Hit Dice'}`;
  const text =
    [
      `everyone loses a quarter of their HP and ${surges}`,
      `everyone drops to half HP and loses ${surges}`,
      'everyone is dying, and makes a death save',
    ][sofar] ?? `another death save each, at ${signed(DYING_AT - failures)}`;
  const each = everyoneWith(c, g).map((member) =>
    failures < DYING_AT
      ? `${member.name}: ${member.hp} to ${hpAt(c, member, failures)} HP.`
      : `${member.name}: ${oddsText(winterDeathSave(c, terms, member, failures))} to make the save.`,
  );
  return { text, why: why('challenge.failures', `At ${counted(failures, 'failure')}`, ...each) };
}

function reliefsOf(
  c: Campaign,
  g: Group,
  challenge: Challenge,
): Pick<ChallengeView, 'reliefs' | 'otherReliefs'> {
  if (!challenge.failures) return { reliefs: [], otherReliefs: 'There is none to remove.' };
  const spent = whyNoSurges(c, g, challenge);
  const surge = surgesText(challenge, 1);
  const diners = eaters(c, g);
  const evil = c.house.hazards.challenge.eatingTheDead === 'evil';
  const hardy = everyoneWith(c, g).filter((member) => !whyFutile(c, challenge, member, 'endurance'));
  return {
    reliefs: [
      ...(spent
        ? []
        : [{ label: `Spend ${surge} each`, hint: '', command: { type: 'spendSurges' } as const }]),
      ...(diners.length ? bodies(c, g, challenge) : []).map(({ id, name }) => ({
        label: `Eat ${name}`,
        hint: evil
          ? 'Turns the eaters evil'
          : diners.length < everyoneWith(c, g).length
            ? 'The good take no part'
            : '',
        command: { type: 'eatCompanion', member: id } as const,
      })),
    ],
    otherReliefs: present([
      hardy.length > 0 &&
        `${SKILL_TERMS.endurance[challenge.terms]}: ${hardy.length === everyoneWith(c, g).length ? 'anyone' : names(hardy)} can try.`,
      'An edible monster would do.',
      spent && `${surge} each would, but ${spent}`,
    ]).join(' '),
  };
}

export function challengeView(c: Campaign, g: Group, challenge: Challenge): ChallengeView {
  const { kind, successes, failures, narration, monster, round, days, daysARound } = challenge;
  return {
    kind,
    successes,
    failures,
    narration,
    monster,
    when: `Round ${round}, ${days ? `${counted(days, 'day')} in` : 'newly stranded'}`,
    needed: c.house.hazards.challenge.successes,
    dying: failures >= DYING_AT,
    nextFailure: nextFailure(c, g, challenge),
    skills: WINTER_SKILLS.map((skill) => skillView(c, g, challenge, skill)),
    rows: rowsOf(c, g, challenge),
    ...reliefsOf(c, g, challenge),
    roundHint: counted(daysARound, 'day passes', 'days pass'),
  };
}
