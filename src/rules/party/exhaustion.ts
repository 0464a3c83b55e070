import type { Campaign } from '../state/campaign';
import { capHp, die } from './hit-points';
import type { Cause, Member } from '../state/party';
import { stopClock, type Table } from '../state/table';
import { feet } from '../basics/words';

export const DEADLY = 6;
/** The level from which the clock stops for the DM. */
export const DANGEROUS = 3;

/** A death is put down to the cause of the last level. */
const DEATHS: Partial<Record<Cause, string>> = {
  cold: 'of the cold',
  water: 'in the frigid water',
  burial: 'under the snow',
  hunger: 'of hunger',
  thirst: 'of thirst',
};

const LADDER = [
  'disadvantage on checks',
  'speed halved',
  'disadvantage on attacks and saves',
  'HP maximum halved',
  'speed 0 and unconscious',
  'dead',
];

export function exhaustionEffects(c: Campaign, level: number): string[] {
  if (c.house.ladder === '2014') return LADDER.slice(0, level);
  if (level >= DEADLY) return ['dead'];
  return level ? [`−${2 * level} on d20 rolls`, `speed −${feet(5 * level)}`] : [];
}

/** Applies what the member's levels now mean. Call it after any change to them. */
export function settleExhaustion(c: Campaign, table: Table, member: Member): void {
  capHp(c, member);
  if (member.exhaustion.length >= DEADLY && !member.dead)
    die(table, member, DEATHS[member.exhaustion.at(-1) ?? 'other'] ?? 'of exhaustion');
}

/** The journal should already have said why. */
export function gainExhaustion(c: Campaign, table: Table, member: Member, cause: Cause): void {
  if (member.dead) return;
  const level = member.exhaustion.push(cause);
  table.harmed?.(member, cause, 1);
  if (level >= DANGEROUS && level < DEADLY)
    stopClock(table, 'danger', `${member.name} is at exhaustion ${level}.`);
  settleExhaustion(c, table, member);
}

/** "exhaustion 2", for the level that the member is about to gain. */
export function nextLevel(member: Member): string {
  return `exhaustion ${member.exhaustion.length + 1}`;
}

export function removeLevel(member: Pick<Member, 'exhaustion'>, cause: Cause): boolean {
  const index = member.exhaustion.lastIndexOf(cause);
  if (index >= 0) member.exhaustion.splice(index, 1);
  return index >= 0;
}

/** Clears what a rest can. A member who had to save against the cold during it is not passed here. */
export function recover(c: Campaign, member: Pick<Member, 'exhaustion'>, rest: 'short' | 'long'): void {
  if (!member.exhaustion.length) return;
  const oneAtATime = c.house.recovery === 'one-level';
  if (rest === 'short' && (oneAtATime || member.exhaustion.length > 3)) return;
  const removable = member.exhaustion.filter(
    (cause) => cause !== 'hunger' && cause !== 'thirst' && (cause !== 'comfort' || rest === 'long'),
  );
  for (const cause of oneAtATime ? removable.slice(-1) : removable) removeLevel(member, cause);
}
