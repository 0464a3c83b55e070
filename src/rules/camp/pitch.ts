import type { Campaign } from '../state/campaign';
import { inTown, whereText } from '../map/whereabouts';
import { newCamp } from '../state/camp';
import type { Table } from '../state/table';
import { membersOf } from '../party/roster';
import { type Group, partyWord } from '../state/group';

/** A town needs no camp. */
export function makeCamp(c: Campaign, g: Group, table: Table): void {
  if (g.camp.pitched || inTown(c, g)) return;
  g.camp.pitched = true;
  table.tell?.({
    kind: 'camp',
    rule: 'camp.shelter',
    to: 'all',
    text: `The ${partyWord(c, g)} makes camp ${whereText(c, g)}.`,
  });
}

export function breakCamp(c: Campaign, g: Group, table: Table): void {
  if (g.camp.pitched) table.tell?.({ kind: 'camp', to: 'all', text: `The ${partyWord(c, g)} breaks camp.` });
  g.camp = newCamp(g.camp);
  for (const member of membersOf(c, g)) member.jobMinutes = 0;
}

/** What time spent awake and on the spot counts as. */
export function standingStill(g: Group): 'camp' | 'halt' {
  return g.camp.pitched ? 'camp' : 'halt';
}
