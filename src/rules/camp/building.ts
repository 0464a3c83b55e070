import { HOUR } from '../time/calendar';
import type { Conditions } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';
import { counted } from '../words';

export const BUILD_MINUTES = { windbreak: HOUR / 2, 'snow-cave': 2 * HOUR } as const;

function atWork({ activity, spots }: Conditions): boolean {
  return activity === 'camp' && spots.some((spot) => spot.active);
}

export const building: TimedRule = {
  dueIn: (c, conditions) => (c.camp.work && atWork(conditions) ? c.camp.work.minutesLeft : Infinity),
  pass({ camp }, table, conditions, minutes) {
    const { work } = camp;
    if (!work || !atWork(conditions)) return;
    work.minutesLeft -= minutes;
    if (work.minutesLeft > 0) return;
    camp.work = null;
    if (work.kind === 'windbreak') camp.windbreak = true;
    else camp.snowCaves = Math.min(100, camp.snowCaves + work.count);
    const built = work.kind === 'windbreak' ? 'a windbreak' : counted(work.count, 'snow cave');
    table.tell?.({ kind: 'camp', rule: 'camp.shelter', text: `The party finishes ${built}.` });
  },
};
