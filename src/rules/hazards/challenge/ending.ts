import type { Campaign } from '../../campaign';
import type { Table } from '../../dice/table';
import { endBoonsDue } from '../../party/boons';
import { maxHpOf } from '../../party/hit-points';
import { travellers } from '../../party/members';
import { comeRound, rollWaking } from '../../party/waking';
import { DAY } from '../../time/calendar';
import { setClock } from '../../time/set-clock';
import { counted } from '../../words';
import { endScene } from '../scene';
import { rally } from './failures';
import type { Challenge } from './schema';
import { contenders, DYING_AT } from './skills';
import { surgesOf, surgesText } from './surges';

/** The days go by with the hourly and daily rules paused. */
export function endRound(c: Campaign, table: Table, challenge: Challenge): void {
  const { round, daysARound } = challenge;
  if (daysARound) setClock(c, c.now + daysARound * DAY);
  // Setting the clock spares boons, but these days are lived through.
  for (const boon of c.boons) if (boon.endsAt !== null) boon.endsAt -= daysARound * DAY;
  endBoonsDue(c, table);
  rollWaking(c, table);
  comeRound(c, table, daysARound * DAY);
  Object.assign(challenge, { round: round + 1, days: challenge.days + daysARound, acted: [] });
  const text = `Round ${round} ends, ${counted(challenge.days, 'day')} into the winter.`;
  table.tell?.({ kind: 'hazard', rule: 'challenge.checks', text });
}

/** A round that has begun takes its days in full. */
export function endChallenge(c: Campaign, table: Table, challenge: Challenge, outcome: string): void {
  if (challenge.acted.length) endRound(c, table, challenge);
  if (challenge.failures >= DYING_AT) rally(c, table);
  const { successes, failures, narration, days } = challenge;
  const fates = c.members
    .filter((member) => !member.away)
    .map((member) =>
      member.dead
        ? `${member.name} is dead${challenge.eaten.includes(member.id) ? ', and was eaten' : ''}.`
        : `${member.name} has ${member.hp} of ${maxHpOf(c, member)} HP and ${surgesText(challenge, surgesOf(c, challenge, member))}.`,
    );
  endScene(c, table, 'challenge.checks', `The winter challenge ${outcome} after ${counted(days, 'day')}.`, [
    ...(narration ? [narration] : []),
    `${counted(successes.length, 'success', 'successes')} and ${counted(failures, 'failure')}.`,
    ...fates,
  ]);
}

/** Follows every command, since a fight or the DM's word can end the party as well as the winter can. */
export function loseChallengeIfAllDead(c: Campaign, table: Table): void {
  const { scene } = c.hazards;
  if (scene?.kind === 'challenge' && !travellers(c).length) endChallenge(c, table, scene, 'is lost');
}

/** Ends the challenge if it is won, or else the round once everyone has had a go. */
export function settleChallenge(c: Campaign, table: Table, challenge: Challenge): void {
  const { successes, acted } = challenge;
  if (!travellers(c).length) return;
  if (successes.length >= c.house.hazards.challenge.successes) endChallenge(c, table, challenge, 'is won');
  else if (acted.length && contenders(c, challenge).every(({ id }) => acted.includes(id)))
    endRound(c, table, challenge);
}
