import type { Campaign } from '../state/campaign';
import { abilityModifier, type Ability } from '../basics/abilities';
import type { Member } from '../state/party';
import { find } from '../basics/refusal';
import { usesWarmth } from '../state/house/models';
import { membersOf } from './roster';
import { lostOf, type Group } from '../state/group';

export function memberById(c: Campaign, id: string): Member {
  return find(c.members, id, 'member');
}

/** The members whom the rules touch: alive, and on the trip. */
export function travellers(c: Campaign, g: Group): Member[] {
  return membersOf(c, g).filter((member) => !member.away && !member.dead);
}

/** Undefined if they have been removed or are absent. */
export function memberOnTrip(c: Campaign, id: string): Member | undefined {
  return c.members.find((member) => member.id === id && !member.away);
}

/** The DM plays them: no player rolls for them, claims them or sees their numbers. */
export function isHireling({ wageCp }: Member): boolean {
  return wageCp !== null;
}

/** Who may read an entry that gives a member's own figures. */
export function audienceFor(member: Member): 'all' | 'dm' {
  return isHireling(member) ? 'dm' : 'all';
}

export function isConscious(c: Campaign, member: Member): boolean {
  return !member.dead && member.hp > 0 && (member.exhaustion.length < 5 || c.house.ladder === '2024');
}

/** Fit to lead, carry or keep watch. */
export function isAble(c: Campaign, member: Member): boolean {
  return !member.away && isConscious(c, member);
}

export function ableMembers(c: Campaign, g: Group): Member[] {
  return membersOf(c, g).filter((member) => isAble(c, member));
}

/** As it is now: freezing lowers CON. */
export function scoreOf(member: Member, ability: Ability): number {
  return member.scores[ability] - (ability === 'con' ? member.conLost : 0);
}

export function modifierOf(member: Member, ability: Ability): number {
  return abilityModifier(scoreOf(member, ability));
}

export function proficiencyOf({ level }: { level: number }): number {
  return 2 + Math.floor((level - 1) / 4);
}

export function ownWarmth(con: number): number {
  return Math.floor(con * 1.5);
}

export function isFrozen(c: Campaign, member: Member): boolean {
  return member.warmth === 0 && usesWarmth(c);
}

export function packLimit({ scores }: Pick<Member, 'scores'>): number {
  return Math.max(2, 2 * abilityModifier(scores.str));
}

/** A group's travellers, with any whom it has lost in a blizzard. */
export function everyoneWith(c: Campaign, g: Group): Member[] {
  const lost = lostOf(c, g);
  return lost
    ? c.members.filter(({ group, away, dead }) => !away && !dead && (group === g.id || group === lost.id))
    : travellers(c, g);
}

export function longRestsLeft(member: Member): number {
  return Math.max(0, proficiencyOf(member) - member.longRestsSpent);
}
