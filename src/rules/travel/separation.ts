import type { Campaign } from '../campaign';
import { rollOne, stopClock, type Table } from '../dice/table';
import { burdenOf, canWalk } from '../gear/load';
import { ableMembers } from '../party/members';
import type { Member } from '../party/schema';
import { names } from '../words';

/** One walker other than the navigator, at random, with anyone they carry. */
export function separateSomeone(c: Campaign, table: Table, navigator: Member): void {
  const strays = ableMembers(c).filter((member) => member !== navigator && canWalk(c, member));
  const why = `Who is separated: ${strays.map((member, index) => `${index + 1} ${member.name}`).join(', ')}.`;
  const pick =
    strays.length > 1
      ? rollOne(table, {
          rule: 'travel.blizzard',
          who: { id: 'dm', name: 'The DM' },
          roller: 'dm',
          title: 'Who is separated',
          why,
          count: 1,
          sides: strays.length,
          bonus: 0,
        })
      : null;
  const stray = strays[(pick?.total ?? 1) - 1];
  if (!stray) return;

  const lost = [stray, ...burdenOf(c, stray).carrying];
  c.search = { lost: lost.map((member) => member.id), since: c.now, minutes: 0 };
  const text = `${names(lost)} ${lost.length > 1 ? 'are' : 'is'} separated from the party in the blizzard.`;
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    who: lost,
    rolls: pick ? [pick.record] : [],
    details: pick ? [why] : [],
    text,
  });
  stopClock(table, text);
}
