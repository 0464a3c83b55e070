import { isIndoors } from '../camp/schema';
import type { Campaign } from '../campaign';
import { holds } from '../gear/stock';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import type { Spot } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';

export const DRYING_MINUTES = HOUR;

/** Wet clothing is not warm clothing. */
export function isWarmlyDressed(c: Campaign, member: Member): boolean {
  return member.wetMinutes === 0 && holds(c, member, 'warm-clothing');
}

function isDrying({ member, byFire, shelter }: Spot): boolean {
  return member.wetMinutes > 0 && (byFire || isIndoors(shelter));
}

export const drying: TimedRule = {
  dueIn: (_, { spots }) => Math.min(...spots.filter(isDrying).map((spot) => spot.member.wetMinutes)),
  pass(_, table, { spots }, minutes) {
    for (const { member } of spots.filter(isDrying)) {
      member.wetMinutes = Math.max(0, member.wetMinutes - minutes);
      if (!member.wetMinutes)
        table.tell?.({
          kind: 'cold',
          rule: 'cold.exposure',
          who: [member],
          text: `${member.name}’s clothing is dry again.`,
        });
    }
  },
};
