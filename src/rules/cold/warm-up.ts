import { makeCamp, standingStill } from '../camp/pitch';
import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { conditionsOf } from '../time/conditions';
import { passTime } from '../time/pass-time';
import { minutesToRecover, recoverAtOnce } from './wet';

/** Stops until everyone out of the water is as warm and dry as stopping can make them. A fire means making camp. */
export function warmUp(c: Campaign, table: Table, byFire: boolean): void {
  const { plan } = c.camp.fire;
  if (byFire) {
    makeCamp(c, table);
    c.camp.fire.plan = 'now';
  }
  const activity = standingStill(c);
  while (!table.stopped) {
    const conditions = conditionsOf(c, activity);
    recoverAtOnce(c, table, conditions);
    const minutes = minutesToRecover(conditions);
    if (minutes === Infinity) break;
    passTime(c, table, minutes, activity);
  }
  c.camp.fire.plan = plan;
}
