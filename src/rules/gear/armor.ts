import type { Campaign } from '../state/campaign';
import { modifierOf } from '../party/members';
import type { Armor, Member } from '../state/party';
import { holds } from './stock';

export interface Worn {
  armor: Armor;
  ac: number;
  noisy: boolean;
}

/** Winter clothing that doubles as armor counts as such for a member whose sheet lists none. */
export function armorOf(c: Campaign, member: Member): Worn {
  const dex = modifierOf(member, 'dex');
  const shield = member.shield ? 2 : 0;
  if (member.armor === 'none' && holds(c, member, 'hide-armor')) {
    return { armor: 'medium', ac: 12 + Math.min(2, dex) + shield, noisy: false };
  }
  if (member.armor === 'none' && holds(c, member, 'padded-armor')) {
    return { armor: 'light', ac: 11 + dex + shield, noisy: true };
  }
  return { armor: member.armor, ac: member.ac, noisy: false };
}
