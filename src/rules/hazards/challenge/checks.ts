import type { Campaign } from '../../state/campaign';
import type { Member } from '../../state/party';
import { addFailure, removeFailure } from './failures';
import { narrate } from './narration';
import type { Challenge, WinterSkill } from '../../state/hazards/challenge';
import { whyFutile, winterTest } from './skills';
import { refuse } from '../../basics/refusal';
import { testOne, type Table } from '../../state/table';
import { groupOf } from '../../state/group';
import { say } from '../../basics/sentences';

function outcomeText(c: Campaign, challenge: Challenge, skill: WinterSkill, passed: boolean): string {
  const { successes, stealthBonus } = c.house.hazards.challenge;
  if (skill === 'endurance') return passed ? '' : ', at no cost';
  if (skill === 'stealth') return passed ? `: +${stealthBonus} on the next Nature check` : ', at no cost';
  return passed
    ? `: success ${challenge.successes.length + 1} of ${successes}`
    : `: failure ${challenge.failures + 1}`;
}

export function winterCheck(
  c: Campaign,
  table: Table,
  challenge: Challenge,
  member: Member,
  skill: WinterSkill,
): void {
  const g = groupOf(c, member);
  const futile = whyFutile(c, challenge, member, skill);
  if (futile) refuse(futile);
  const test = winterTest(c, challenge, member, skill);
  const { passed, record } = testOne(table, test);
  challenge.narration = passed ? narrate(member.name, skill, challenge.told[skill]++) : null;
  table.tell?.({
    kind: 'hazard',
    rule: 'challenge.checks',
    who: [member],
    rolls: [record],
    details: challenge.narration ? [challenge.narration] : [],
    to: 'all',
    weight: passed ? 'routine' : 'notable',
    text: say`${member} ${passed ? 'makes' : 'misses'} the ${test.title}${outcomeText(c, challenge, skill, passed)}.`,
  });

  if (!challenge.acted.includes(member.id)) challenge.acted.push(member.id);
  if (skill === 'nature') challenge.stalked = 0;
  if (skill === 'stealth') challenge.stalked += Number(passed);
  else if (skill === 'endurance') {
    challenge.endured.push(member.id);
    if (passed) removeFailure(c, g, table, challenge, `${member.name} endures`);
  } else if (passed) challenge.successes.push({ skill, name: member.name });
  else addFailure(c, g, table, challenge);
}
