import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { gainExhaustion, nextLevel, removeLevel } from '../party/exhaustion';
import { modifierOf } from '../party/members';
import type { Member } from '../party/schema';
import { counted } from '../words';

/** Days without food that bring no exhaustion. */
export function daysOfGrace(c: Campaign, member: Member): number {
  return c.house.hungerFromFirstDay ? 0 : Math.max(1, 2 + modifierOf(member, 'con'));
}

/** The percentage that hunger takes off a rest's healing. */
export function hungerShare(member: Member): number {
  return Math.min(100, member.daysWithoutFood * 10);
}

export function afterHunger(member: Member, hp: number): number {
  return Math.floor((hp * (100 - hungerShare(member))) / 100);
}

/** Settles a member's day by the share of a day's food that they ate. */
export function digest(c: Campaign, table: Table, member: Member, share: number): void {
  const news = { kind: 'food', rule: 'food.hunger', who: [member] } as const;
  if (share >= 1) {
    member.daysWithoutFood = 0;
    if (removeLevel(member, 'hunger'))
      table.tell?.({ ...news, text: `${member.name} eats well and sheds a level of exhaustion.` });
    return;
  }
  const grace = daysOfGrace(c, member);
  const before = member.daysWithoutFood;
  member.daysWithoutFood += share >= 0.5 ? 0.5 : 1;
  const starving = Math.floor(member.daysWithoutFood) > Math.max(grace, Math.floor(before));
  table.tell?.({
    ...news,
    text: `${member.name} ${share ? 'eats short' : 'goes hungry'}${starving ? ` and reaches ${nextLevel(member)}` : ''}.`,
    details: [
      `${counted(member.daysWithoutFood, 'day')} without food; they can bear ${grace}.`,
      `Rests heal ${hungerShare(member)}% less.`,
    ],
  });
  if (starving) gainExhaustion(c, table, member, 'hunger');
}
