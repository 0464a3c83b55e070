import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { inTown, whereText } from '../travel/whereabouts';
import { newCamp } from './schema';

/** A town needs no camp. */
export function makeCamp(c: Campaign, table: Table): void {
  if (c.camp.pitched || inTown(c)) return;
  c.camp.pitched = true;
  table.tell?.({ kind: 'camp', rule: 'camp.shelter', text: `The party makes camp ${whereText(c)}.` });
}

export function breakCamp(c: Campaign, table: Table): void {
  if (c.camp.pitched) table.tell?.({ kind: 'camp', text: 'The party breaks camp.' });
  c.camp = newCamp(c.camp);
  for (const member of c.members) member.jobMinutes = 0;
}

/** What time spent awake and on the spot counts as. */
export function standingStill(c: Campaign): 'camp' | 'halt' {
  return c.camp.pitched ? 'camp' : 'halt';
}
