import type { Campaign } from '../../rules/state/campaign';
import { chanceToPass } from '../../rules/basics/dice/odds';
import type { D20Test } from '../../rules/basics/dice/rolls';
import type { Member } from '../../rules/state/party';
import { conditionsOf } from '../../rules/play/time/conditions';
import { percent } from '../../rules/basics/words';
import { memberRow, type MemberRow } from '../members';
import type { Group } from '../../rules/state/group';

/** Gives each member's row, as they stand while a scene holds the party still. */
export function castOf(c: Campaign, g: Group): (member: Member, role?: string) => MemberRow {
  const conditions = conditionsOf(c, g, 'halt');
  return (member, role) => memberRow(c, member, conditions, role);
}

export function oddsText(test: D20Test): string {
  return percent(chanceToPass(test, test.dc));
}
