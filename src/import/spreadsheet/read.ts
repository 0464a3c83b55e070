import type { Ware } from '../../rules/gear/schema';
import type { Found } from '../found';
import { Outfitter } from '../wares';
import type { GearColumn, MemberColumn } from './columns';
import { gearOf } from './gear';
import { gridOf } from './grid';
import { membersOf } from './members';
import { tableOf } from './rows';

export function readSpreadsheet(text: string, catalogue: readonly Ware[]): Found {
  const grid = gridOf(text);
  if (grid.layout.kind === 'members') {
    const table = tableOf<MemberColumn>(grid);
    return { format: 'A table of members', characters: membersOf(table), gear: [], notes: table.notes };
  }
  const table = tableOf<GearColumn>(grid);
  const outfitter = new Outfitter(catalogue);
  const gear = gearOf(table, outfitter);
  return { format: 'A table of gear', characters: [], gear, notes: [...table.notes, ...outfitter.notes()] };
}
