import type { Campaign } from '../../state/campaign';
import { everyoneWith } from '../../party/members';
import type { Member } from '../../state/party';
import { names, plural } from '../../basics/words';
import { removeFailure } from './failures';
import type { Challenge } from '../../state/hazards/challenge';
import { surgesOf, surgesText, takeSurges } from './surges';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { groupOf, type Group } from '../../state/group';
import { say } from '../../basics/sentences';
import { membersPresent } from '../../party/roster';

export function checkFailures(challenge: Challenge): void {
  if (!challenge.failures) refuse('There is no failure to remove.');
}

/** Why the party cannot all spend a surge, if it cannot. */
export function whyNoSurges(c: Campaign, g: Group, challenge: Challenge): string | null {
  const spent = everyoneWith(c, g).filter((member) => !surgesOf(c, challenge, member));
  return spent.length ? `${names(spent)} ${plural(spent.length, 'has', 'have')} none left.` : null;
}

export function spendSurges(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  checkFailures(challenge);
  const spent = whyNoSurges(c, g, challenge);
  if (spent) refuse(spent);
  for (const member of everyoneWith(c, g)) takeSurges(c, challenge, member, 1);
  removeFailure(c, g, table, challenge, `Everyone spends ${surgesText(challenge, 1)}`);
}

export function bodies(c: Campaign, g: Group, challenge: Challenge): Member[] {
  if (c.house.hazards.challenge.eatingTheDead === 'off') return [];
  return membersPresent(c, g).filter(({ id, dead }) => dead && !challenge.eaten.includes(id));
}

export function eaters(c: Campaign, g: Group): Member[] {
  return everyoneWith(c, g).filter(
    (member) => !member.good || c.house.hazards.challenge.eatingTheDead !== 'barred',
  );
}

export function eatCompanion(c: Campaign, table: Table, challenge: Challenge, body: Member): void {
  const g = groupOf(c, body);
  checkFailures(challenge);
  if (!bodies(c, g, challenge).includes(body)) refuse(`${body.name} cannot be eaten.`);
  const who = eaters(c, g);
  if (!who.length) refuse('Every survivor is good, and none of them will.');
  challenge.eaten.push(body.id);
  removeFailure(c, g, table, challenge, `${body.name} is eaten by ${names(who)}`);
  if (c.house.hazards.challenge.eatingTheDead !== 'evil') return;
  for (const member of who) member.good = false;
  table.tell?.({
    kind: 'hazard',
    rule: 'challenge.relief',
    who,
    to: 'all',
    weight: 'turning',
    text: say`The deed turns ${who} evil.`,
  });
}
