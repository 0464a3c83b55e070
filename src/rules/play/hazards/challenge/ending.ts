import type { Campaign } from '../../../state/campaign';
import { endBoonsDue } from '../../../party/boons';
import { maxHpOf } from '../../../party/hit-points';
import { everyoneWith } from '../../../party/members';
import { comeRound, rollWaking } from '../../../party/waking';
import { DAY } from '../../../basics/calendar';
import { setClock } from '../../time/set-clock';
import { counted } from '../../../basics/words';
import { endScene } from '../../../hazards/scene';
import { rally } from '../../../hazards/challenge/failures';
import { type Challenge, DYING_AT } from '../../../state/hazards/challenge';
import { contenders } from '../../../hazards/challenge/skills';
import { surgesOf, surgesText } from '../../../hazards/challenge/surges';
import type { Table } from '../../../state/table';
import type { Group } from '../../../state/group';
import { type Words, say } from '../../../basics/sentences';
import { membersPresent } from '../../../party/roster';

/** The days go by with the hourly and daily rules paused. */
export function endRound(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  const { round, daysARound } = challenge;
  if (daysARound) setClock(c, c.now + daysARound * DAY);
  // Setting the clock spares boons, but these days are lived through.
  for (const boon of c.boons) if (boon.endsAt !== null) boon.endsAt -= daysARound * DAY;
  endBoonsDue(c, table);
  rollWaking(c, g, table);
  comeRound(c, g, table, daysARound * DAY);
  Object.assign(challenge, { round: round + 1, days: challenge.days + daysARound, acted: [] });
  const text = `Round ${round} ends, ${counted(challenge.days, 'day')} into the winter.`;
  table.tell?.({ kind: 'hazard', rule: 'challenge.checks', to: 'all', weight: 'turning', text });
}

/** A round that has begun takes its days in full. */
export function endChallenge(
  c: Campaign,
  g: Group,
  table: Table,
  challenge: Challenge,
  outcome: Words,
): void {
  if (challenge.acted.length) endRound(c, g, table, challenge);
  if (challenge.failures >= DYING_AT) rally(c, g, table);
  const { successes, failures, narration, days } = challenge;
  const fates = membersPresent(c, g).map((member) =>
    member.dead
      ? `${member.name} is dead${challenge.eaten.includes(member.id) ? ', and was eaten' : ''}.`
      : `${member.name} has ${member.hp} of ${maxHpOf(c, member)} HP and ${surgesText(challenge, surgesOf(c, challenge, member))}.`,
  );
  endScene(
    c,
    g,
    table,
    'challenge.checks',
    say`The winter challenge ${outcome} after ${counted(days, 'day')}.`,
    [
      ...(narration ? [narration] : []),
      `${counted(successes.length, 'success', 'successes')} and ${counted(failures, 'failure')}.`,
      ...fates,
    ],
  );
}

/** Follows every command, since a fight or the DM's word can end the party as well as the winter can. */
export function loseChallengeIfAllDead(c: Campaign, g: Group, table: Table): void {
  const { scene } = g.hazards;
  if (scene?.kind === 'challenge' && !everyoneWith(c, g).length) endChallenge(c, g, table, scene, 'is lost');
}

/** Ends the challenge if it is won, or else the round once everyone has had a go. */
export function settleChallenge(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  const { successes, acted } = challenge;
  if (!everyoneWith(c, g).length) return;
  if (successes.length >= c.house.hazards.challenge.successes) endChallenge(c, g, table, challenge, 'is won');
  else if (acted.length && contenders(c, g, challenge).every(({ id }) => acted.includes(id)))
    endRound(c, g, table, challenge);
}
