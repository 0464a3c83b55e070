import { say } from '../../basics/sentences';
import { swimmers } from '../../cold/frigid';
import { inTown, passageUnderWay, whereText } from '../../map/whereabouts';
import type { Campaign } from '../../state/campaign';
import { type Group, partyWord } from '../../state/group';
import type { Stint, StintOf } from '../../state/stint';
import type { Table } from '../../state/table';

function whereHalted(c: Campaign, g: Group): string {
  if (swimmers(c, g).length) return 'on the rescue';
  if (passageUnderWay(g)) return whereText(c, g);
  return inTown(c, g) ? 'in town' : g.camp.pitched ? 'in camp' : 'at a halt';
}

export function beginHalt(c: Campaign, g: Group, minutes: number): Stint {
  const { pitched } = g.camp;
  return { kind: 'halt', from: c.now, until: c.now + minutes, where: whereHalted(c, g), pitched };
}

export function endHalt(
  c: Campaign,
  g: Group,
  table: Table,
  { from, where, pitched }: StintOf<'halt'>,
): null {
  table.tell?.({
    kind: pitched ? 'camp' : 'travel',
    to: 'all',
    text: say`The ${partyWord(c, g)} has spent ${{ minutes: c.now - from }} ${where}.`,
  });
  return null;
}
