import { say } from '../basics/sentences';
import { counted } from '../basics/words';
import { travellers } from '../party/members';
import type { Campaign } from '../state/campaign';
import { pay } from '../state/coins';
import { playedGroup, type Group } from '../state/group';
import type { Table } from '../state/table';

/** A day's, for a skilled hireling. */
export const USUAL_WAGE_CP = 200;

/** "the day", or "3 days" */
export function daysWords(days: number): string {
  return days > 1 ? counted(days, 'day') : 'the day';
}

/** At a group's meal, wherever it is. The lost have no purse, so theirs come from their searchers'. */
export function payWages(c: Campaign, g: Group, table: Table, days = 1): void {
  if (!c.members.some(({ wageCp }) => wageCp)) return;
  for (const member of travellers(c, g)) {
    const cp = (member.wageCp ?? 0) * days;
    if (!cp) continue;
    const short = pay(playedGroup(c, g.id).purse, cp);
    member.wagesOwedCp += short;
    const owed = short
      ? say` The purse is ${{ cp: short }} short, and owes ${{ cp: member.wagesOwedCp }} in all.`
      : '';
    table.tell?.({
      kind: 'party',
      rule: 'party.hirelings',
      who: [member],
      to: 'all',
      weight: short ? 'notable' : 'routine',
      beat: { plight: 'unpaid' },
      text: say`${member}’s wage for ${daysWords(days)} is ${{ cp }}.${owed}`,
    });
  }
}
