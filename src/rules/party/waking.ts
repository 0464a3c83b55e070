import type { Campaign } from '../state/campaign';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { counted } from '../basics/words';
import { setHp } from './hit-points';
import { isConscious } from './members';
import type { Member } from '../state/party';
import type { Table } from '../state/table';
import { DYING_AT } from '../state/hazards/challenge';
import type { Group } from '../state/group';
import { membersOf } from './roster';
import { say } from '../basics/sentences';

const rule = 'health.hit-points';

/** Those whom the snow or the winter holds at 0 HP do not come round by themselves. */
function isHeldDown({ hazards: { scene } }: Group, member: Member): boolean {
  if (scene?.kind === 'challenge') return scene.failures >= DYING_AT;
  return scene?.kind === 'rescue' && scene.victims.some((victim) => victim.member === member.id);
}

function stableMembers(c: Campaign, g: Group, among: readonly Member[] = membersOf(c, g)): Member[] {
  return among.filter((member) => member.deathSaves?.stable && !member.away && !isHeldDown(g, member));
}

/** Null unless they are stable, and their hours have been rolled. */
export function minutesToWake(member: Member): number | null {
  return member.deathSaves?.wakesIn ?? null;
}

/** Rolls the hours for whoever is stable and has none yet. */
export function rollWaking(c: Campaign, g: Group, table: Table): void {
  const call = { rule, roller: 'dm', title: 'Hours until they wake', count: 1, sides: 4, bonus: 0 } as const;
  const rolls = stableMembers(c, g)
    .filter((member) => minutesToWake(member) === null)
    .map((who) => ({ ...call, who, why: 'Someone who is stable wakes with 1 HP.' }));
  for (const { asked, total, record } of table.roll(rolls)) {
    const { who } = asked;
    if (who.deathSaves) who.deathSaves.wakesIn = total * HOUR;
    const text = say`Left alone, ${who} will come round in ${counted(total, 'hour')}.`;
    table.tell?.({ kind: 'health', rule, to: 'dm', who: [who], rolls: [record], text });
  }
}

export function comeRound(c: Campaign, g: Group, table: Table, minutes: number, among?: Member[]): void {
  for (const member of stableMembers(c, g, among)) {
    const { deathSaves: saves } = member;
    if (saves?.wakesIn === undefined) continue;
    saves.wakesIn -= minutes;
    if (saves.wakesIn > 0) continue;
    setHp(c, table, member, 1);
    const news = isConscious(c, member) ? 'wakes with 1 HP' : 'has 1 HP, but is too exhausted to wake';
    table.tell?.({
      kind: 'health',
      rule,
      who: [member],
      to: 'all',
      weight: 'notable',
      text: say`${member} ${news}.`,
    });
  }
}

export const waking: TimedRule = {
  inPlay: (c) => c.members.some((member) => member.deathSaves?.stable),
  prepare: rollWaking,
  dueIn: (c, g) => Math.min(...stableMembers(c, g).map((member) => minutesToWake(member) ?? Infinity)),
  // Those who began the stretch, since a blizzard may have parted some from the group in its last minute.
  pass(c, g, table, { spots }, minutes) {
    const among = spots.map(({ member }) => member);
    comeRound(c, g, table, minutes, among);
  },
};
