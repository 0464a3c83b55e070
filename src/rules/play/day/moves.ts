import type { Campaign } from '../../state/campaign';
import { settleTheLost } from '../time/other-groups';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { passEvening } from '../camp/evening';
import { warmUp } from '../cold/warm-up';
import { beginMove } from '../stints/begin-move';
import { beginMarch } from '../stints/marching';
import { passStint } from '../time/pass-time';
import { refuse } from '../../basics/refusal';
import { whyStuck } from './march';
import type { Move } from './routine';

export function travel(c: Campaign, g: Group, table: Table, minutes: number): void {
  const stuck = whyStuck(c, g);
  if (stuck) refuse(stuck);
  passStint(c, g, table, beginMarch(c, g, table, minutes));
}

export function makeMove(c: Campaign, g: Group, table: Table, move: Move): void {
  table.stopped = null;
  if (move.type === 'warmUp') warmUp(c, g, table, move.byFire);
  else if (move.type === 'passEvening') passEvening(c, g, table);
  else passStint(c, g, table, beginMove(c, g, table, move));
  // As after a command, so that the next move is chosen for those who are left.
  settleTheLost(c, table);
}
