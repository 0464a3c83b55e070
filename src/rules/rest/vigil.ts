import type { Campaign } from '../state/campaign';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import type { Group } from '../state/group';

/** The stable, to whom a long rest begun now would give nothing. */
export function yetToWake(c: Campaign, g: Group): Member[] {
  return g.rest ? [] : travellers(c, g).filter((member) => member.deathSaves?.stable);
}
