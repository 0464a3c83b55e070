import { save } from '../checks/checks';
import { plays2024 } from '../state/house/models';
import type { Campaign } from '../state/campaign';
import { gainExhaustion, nextLevel, removeLevel } from '../party/exhaustion';
import { modifierOf } from '../party/members';
import type { Member } from '../state/party';
import { counted } from '../basics/words';
import type { Table } from '../state/table';
import { say } from '../basics/sentences';

export const MALNUTRITION_DC = 10;

/** The 2024 SRD's hunger: only days with nothing at all are counted, and too little is a save. */
export function usesMalnutrition(c: Campaign): boolean {
  return c.house.hunger === 'srd' && plays2024(c);
}

/** Days without food that bring no exhaustion. */
export function graceFor(c: Campaign, conModifier: number): number {
  if (usesMalnutrition(c)) return 4;
  if (c.house.hunger === 'srd') return Math.max(1, 3 + conModifier);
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
export function hungerShare(c: Campaign, days: number): number {
  return c.house.hunger === 'srd' ? 0 : Math.min(100, days * 10);
}

export function afterHunger(c: Campaign, days: number, hp: number): number {
  return Math.floor((hp * (100 - hungerShare(c, days))) / 100);
}

/** Counts a day on less than a full share. True if it completes a day past `grace`, which is a level of exhaustion. */
export function goWithout(
  c: Campaign,
  eater: { daysWithoutFood: number },
  share: number,
  grace: number,
): boolean {
  if (share && usesMalnutrition(c)) {
    // Any food ends the fast. The half day marks the short meal, and never adds up to a whole one.
    eater.daysWithoutFood = 0.5;
    return false;
  }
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

/** What a member's days without food mean for them. */
function hungerLines(c: Campaign, member: Member): string[] {
  const share = hungerShare(c, member.daysWithoutFood);
  if (!member.daysWithoutFood) return [];
  return [
    `${counted(member.daysWithoutFood, 'day')} without food; they can bear ${daysOfGrace(c, member)}.`,
    ...(share ? [`Rests heal ${share}% less.`] : []),
  ];
}

function saveAgainstMalnutrition(c: Campaign, table: Table, members: Member[]): void {
  const why = 'Less than half a day’s food. Failure: a level of exhaustion.';
  const saves = members.map((member) =>
    save(c, member, 'con', { rule: 'food.hunger', dc: MALNUTRITION_DC, why }),
  );
  for (const { asked, passed, record } of table.test(saves)) {
    const member = asked.who;
    member.daysWithoutFood = 0.5;
    table.tell?.({
      kind: 'food',
      rule: 'food.hunger',
      who: [member],
      rolls: [record],
      to: 'all',
      weight: 'notable',
      text: say`${member} eats only scraps, and ${passed ? 'bears it' : `reaches ${nextLevel(member)}`}.`,
    });
    if (!passed) gainExhaustion(c, table, member, 'hunger');
  }
}

export function isScraps(share: number): boolean {
  return share > 0 && share < 0.5;
}

/** Settles each member's day by the share of a day's food that they ate. */
export function digest(c: Campaign, table: Table, shares: ReadonlyMap<Member, number>): void {
  const onScraps: Member[] = [];
  for (const [member, share] of shares) {
    if (isScraps(share)) onScraps.push(member);
    else settleDay(c, table, member, share);
  }
  if (onScraps.length) saveAgainstMalnutrition(c, table, onScraps);
}

function settleDay(c: Campaign, table: Table, member: Member, share: number): void {
  if (share >= 1) return eatWell(table, member);
  const starving = goWithout(c, member, share, daysOfGrace(c, member));
  table.tell?.({
    kind: 'food',
    rule: 'food.hunger',
    who: [member],
    to: 'all',
    weight: 'notable',
    beat: { plight: starving ? 'starving' : 'hungry' },
    text: say`${member} ${share ? 'eats short' : 'goes hungry'}${starving ? ` and reaches ${nextLevel(member)}` : ''}.`,
    details: hungerLines(c, member),
  });
  if (starving) gainExhaustion(c, table, member, 'hunger');
}
