import type { Campaign } from '../state/campaign';
import { gainExhaustion, nextLevel, removeLevel } from '../party/exhaustion';
import { modifierOf } from '../party/members';
import type { Member } from '../state/party';
import { counted } from '../basics/words';
import type { Table } from '../state/table';
import { say } from '../basics/sentences';

/** Days without food that bring no exhaustion. */
export function graceFor(c: Campaign, conModifier: number): number {
  return c.house.hungerFromFirstDay ? 0 : Math.max(1, 2 + conModifier);
}

export function daysOfGrace(c: Campaign, member: Member): number {
  return graceFor(c, modifierOf(member, 'con'));
}

/** Survival Dice stand in for the count, which is kept in case the campaign goes back to pounds. */
export function daysHungry(c: Campaign, member: Member): number {
  return c.house.food === 'pounds' ? member.daysWithoutFood : 0;
}

/** The percentage that so many days without food take off a rest's healing. */
export function hungerShare(days: number): number {
  return Math.min(100, days * 10);
}

export function afterHunger(days: number, hp: number): number {
  return Math.floor((hp * (100 - hungerShare(days))) / 100);
}

/** Counts a day on less than a full share. True if it completes a day past `grace`, which is a level of exhaustion. */
export function goWithout(eater: { daysWithoutFood: number }, share: number, grace: number): boolean {
  const before = eater.daysWithoutFood;
  eater.daysWithoutFood += share >= 0.5 ? 0.5 : 1;
  return Math.floor(eater.daysWithoutFood) > Math.max(grace, Math.floor(before));
}

export function eatWell(table: Table, member: Member): void {
  member.daysWithoutFood = 0;
  if (removeLevel(member, 'hunger'))
    table.tell?.({
      kind: 'food',
      rule: 'food.hunger',
      who: [member],
      to: 'all',
      text: say`${member} eats well and sheds a level of exhaustion.`,
    });
}

/** Settles a member's day by the share of a day's food that they ate. */
export function digest(c: Campaign, table: Table, member: Member, share: number): void {
  if (share >= 1) return eatWell(table, member);
  const grace = daysOfGrace(c, member);
  const starving = goWithout(member, share, grace);
  table.tell?.({
    kind: 'food',
    rule: 'food.hunger',
    who: [member],
    to: 'all',
    weight: 'notable',
    beat: { plight: starving ? 'starving' : 'hungry' },
    text: say`${member} ${share ? 'eats short' : 'goes hungry'}${starving ? ` and reaches ${nextLevel(member)}` : ''}.`,
    details: [
      `${counted(member.daysWithoutFood, 'day')} without food; they can bear ${grace}.`,
      `Rests heal ${hungerShare(member.daysWithoutFood)}% less.`,
    ],
  });
  if (starving) gainExhaustion(c, table, member, 'hunger');
}
