import { standingStill } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { swimmers } from '../../cold/frigid';
import { inTown, passageUnderWay, whereText } from '../../map/whereabouts';
import { passTime } from './pass-time';
import type { Table } from '../../state/table';
import type { Group } from '../../state/group';
import { say } from '../../basics/sentences';

/** Time awake wherever the party is: on the trail, in camp or in town. */
export function halt(c: Campaign, g: Group, table: Table, minutes: number): void {
  const { pitched } = g.camp;
  const rescuing = swimmers(c, g).length > 0;
  const aboard = passageUnderWay(g) && whereText(c, g);
  const passed = passTime(c, g, table, minutes, standingStill(g));
  const where = rescuing
    ? 'on the rescue'
    : (aboard ?? (inTown(c, g) ? 'in town' : pitched ? 'in camp' : 'at a halt'));
  table.tell?.({
    kind: pitched ? 'camp' : 'travel',
    to: 'all',
    text: say`The party has spent ${{ minutes: passed }} ${where}.`,
  });
}
