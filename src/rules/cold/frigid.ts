import type { Campaign } from '../state/campaign';
import { save } from '../checks/checks';
import { coldBoon } from '../party/boons';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import { scoreOf } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { names } from '../basics/words';
import { DRYING_MINUTES } from './wet';
import { refuse } from '../basics/refusal';
import { stopClock, type Table } from '../state/table';
import { membersOf } from '../party/roster';
import { type Group, lostOf } from '../state/group';
import { say } from '../basics/sentences';

function ownSwimmers(c: Campaign, g: Group): Member[] {
  return membersOf(c, g).filter((member) => member.soaking?.inWater && !member.away && !member.dead);
}

/** With any of its lost who are in the water. */
export function swimmers(c: Campaign, g: Group): Member[] {
  const lost = lostOf(c, g);
  return lost ? [...ownSwimmers(c, g), ...ownSwimmers(c, lost)] : ownSwimmers(c, g);
}

export function whySwimming(c: Campaign, g: Group): string | null {
  return swimmers(c, g).length ? `Get ${names(swimmers(c, g))} out of the water first.` : null;
}

export function checkAshore(c: Campaign, g: Group): void {
  const why = whySwimming(c, g);
  if (why) refuse(why);
}

/** Minutes in the water before the saves begin. */
export function safeMinutes(c: Campaign, member: Member): number {
  return coldBoon(c, member) ? HOUR : scoreOf(member, 'con');
}

export function minutesToWaterSave(c: Campaign, member: Member): number {
  return Math.max(1, safeMinutes(c, member) + 1 - (member.soaking?.minutes ?? 0));
}

/** Minutes in the water add up until the member has warmed up. */
export function fallIn(table: Table, member: Member): void {
  member.soaking = { inWater: true, minutes: member.soaking?.minutes ?? 0, warmedMinutes: 0 };
  member.wetMinutes = DRYING_MINUTES;
  table.tell?.({
    kind: 'cold',
    rule: 'water.frigid',
    who: [member],
    to: 'all',
    weight: 'turning',
    text: say`${member} is in the frigid water.`,
  });
  stopClock(table, 'danger', `${member.name} is in the water.`);
}

export function climbOut(table: Table, member: Member): void {
  if (!member.soaking?.inWater) return;
  member.soaking.inWater = false;
  table.tell?.({
    kind: 'cold',
    rule: 'water.frigid',
    who: [member],
    to: 'all',
    weight: 'notable',
    text: say`${member} is out of the water ${member.soaking.minutes ? say`after ${{ minutes: member.soaking.minutes }}` : 'at once'}, soaked.`,
  });
}

export const frigidWater: TimedRule = {
  inPlay: (c, g) => ownSwimmers(c, g).length > 0,
  dueIn: (c, g) => Math.min(...ownSwimmers(c, g).map((member) => minutesToWaterSave(c, member))),
  pass(c, g, table, _, minutes) {
    const saves = ownSwimmers(c, g).flatMap((member) => {
      const inFor = member.soaking ? (member.soaking.minutes += minutes) : 0;
      const why = 'Another minute in frigid water. Failure: a level of exhaustion.';
      return inFor > safeMinutes(c, member)
        ? save(c, member, 'con', {
            rule: 'water.frigid',
            dc: c.house.dcs.frigidWater,
            why,
            note: `Minute ${inFor}`,
          })
        : [];
    });
    for (const { asked, passed, record } of table.test(saves)) {
      const { who } = asked;
      const text = passed
        ? say`${who} bears another minute in the water.`
        : say`${who} goes numb in the water and reaches ${nextLevel(who)}.`;
      table.tell?.({ kind: 'cold', rule: 'water.frigid', who: [who], rolls: [record], to: 'all', text });
      if (!passed) gainExhaustion(c, table, who, 'water');
    }
  },
};
