import type { Campaign } from '../../state/campaign';
import type { Member } from '../../state/party';
import { sum } from '../../basics/sums';
import { counted } from '../../basics/words';
import type { Challenge } from '../../state/hazards/challenge';
import { fourthSheet } from './skills';

export function surgesOf(c: Campaign, challenge: Challenge, member: Member): number {
  if (challenge.terms === '4e') return fourthSheet(c, challenge.sheets, member).surges;
  return sum(member.hitDice, ({ total, spent }) => total - spent);
}

export function surgesText({ terms }: Challenge, count: number): string {
  return terms === '4e' ? counted(count, 'surge') : counted(count, 'Hit Die', 'Hit Dice');
}

/** The smallest Hit Dice go first. */
export function takeSurges(c: Campaign, challenge: Challenge, member: Member, count: number): void {
  if (challenge.terms === '4e') {
    const sheet = fourthSheet(c, challenge.sheets, member);
    challenge.sheets[member.id] = { ...sheet, surges: sheet.surges - count };
    return;
  }
  let left = count;
  for (const pool of member.hitDice.toSorted((a, b) => a.sides - b.sides)) {
    const taken = Math.min(left, pool.total - pool.spent);
    pool.spent += taken;
    left -= taken;
  }
}
