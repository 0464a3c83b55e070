import { makeCamp, standingStill } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { conditionsOf } from '../time/conditions';
import { passTime } from '../time/pass-time';
import { minutesToRecover, recoverAtOnce } from '../../cold/wet';
import type { Table } from '../../state/table';
import { type Group, withItsLost } from '../../state/group';

/** Stops until everyone out of the water is as warm and dry as stopping can make them. A fire means making camp. */
export function warmUp(c: Campaign, g: Group, table: Table, byFire: boolean): void {
  const { plan } = g.camp.fire;
  if (byFire) {
    makeCamp(c, g, table);
    g.camp.fire.plan = 'now';
  }
  const activity = standingStill(g);
  while (!table.stopped) {
    const everyone = withItsLost(c, g).map((group) => conditionsOf(c, group, activity));
    for (const conditions of everyone) recoverAtOnce(c, table, conditions);
    const minutes = Math.min(...everyone.map(minutesToRecover));
    if (minutes === Infinity) break;
    passTime(c, g, table, minutes, activity);
  }
  g.camp.fire.plan = plan;
}
