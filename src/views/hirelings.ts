import { coinText } from '../rules/basics/words';
import { isHireling } from '../rules/party/members';
import { belongingTo } from '../rules/party/roster';
import type { Campaign } from '../rules/state/campaign';
import { purseText } from '../rules/state/coins';
import type { Group } from '../rules/state/group';
import type { Member } from '../rules/state/party';
import { USUAL_WAGE_CP } from '../rules/towns/wages';

export interface HireView {
  id: string;
  name: string;
  /** Null for one who is only owed for days gone by. */
  wage: string | null;
  owed: string | null;
  canBeDismissed: boolean;
}

export function hireView(member: Member): HireView | null {
  const { id, name, wageCp, wagesOwedCp, dead } = member;
  if (!isHireling(member) && !wagesOwedCp) return null;
  return {
    id,
    name,
    wage: wageCp === null || dead ? null : wageCp ? `${coinText(wageCp)} a day` : 'No wage',
    owed: wagesOwedCp ? coinText(wagesOwedCp) : null,
    canBeDismissed: isHireling(member) && !dead,
  };
}

export function hiresOf(c: Campaign, g: Group): HireView[] {
  return belongingTo(c, g, c.members).flatMap((member) => (member.dead ? [] : (hireView(member) ?? [])));
}

export const hirelingQueries = {
  hireForm: (_: Campaign, g: Group): { wageCp: number; purse: string } => ({
    wageCp: USUAL_WAGE_CP,
    purse: purseText(g.purse),
  }),
};
