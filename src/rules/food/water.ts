import type { Campaign } from '../state/campaign';
import { gainExhaustion, nextLevel, removeLevel } from '../party/exhaustion';
import type { Member } from '../state/party';
import type { Table } from '../state/table';
import { say } from '../basics/sentences';

export function drink(c: Campaign, table: Table, member: Member, hasWater: boolean): void {
  const news = { kind: 'food', rule: 'food.water', who: [member] } as const;
  if (hasWater) {
    member.daysWithoutWater = 0;
    if (removeLevel(member, 'thirst'))
      table.tell?.({ ...news, to: 'all', text: say`${member} drinks deep and sheds a level of exhaustion.` });
  } else if (++member.daysWithoutWater === 1) {
    table.tell?.({
      ...news,
      to: 'all',
      weight: 'notable',
      beat: { plight: 'thirsty' },
      text: say`${member} has gone a day without water.`,
    });
  } else if (!member.dead) {
    table.tell?.({
      ...news,
      to: 'all',
      weight: 'notable',
      beat: { plight: 'thirsty' },
      text: say`${member} is parched and reaches ${nextLevel(member)}.`,
    });
    gainExhaustion(c, table, member, 'thirst');
  }
}
