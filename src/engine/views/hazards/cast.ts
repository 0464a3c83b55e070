import type { Campaign } from '../../../rules/campaign';
import { chanceToPass } from '../../../rules/dice/odds';
import type { D20Test } from '../../../rules/dice/table';
import type { Member } from '../../../rules/party/schema';
import { conditionsOf } from '../../../rules/time/conditions';
import { percent } from '../../../rules/words';
import { memberRow, type MemberRow } from '../members';

/** Gives each member's row, as they stand while a scene holds the party still. */
export function castOf(c: Campaign): (member: Member, role?: string) => MemberRow {
  const conditions = conditionsOf(c, 'halt');
  return (member, role) => memberRow(c, member, conditions, role);
}

export function oddsText(test: D20Test): string {
  return percent(chanceToPass(test, test.dc));
}
