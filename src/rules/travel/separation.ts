import type { Campaign } from '../state/campaign';
import { THE_DM } from '../basics/dice/rolls';
import { burdenOf, canWalk } from '../gear/load';
import { ableMembers } from '../party/members';
import type { Member } from '../state/party';
import { rollOne, stopClock, type Table } from '../state/table';
import { groupOf, THE_LOST, partyWord } from '../state/group';
import { isAnimal } from '../state/animals';
import { splitOff } from '../party/groups';
import { say } from '../basics/sentences';
import { plural } from '../basics/words';

/** Anyone but the navigator and those who ride with them. */
export function couldStray(c: Campaign, navigator: Member): Member[] {
  return ableMembers(c, groupOf(c, navigator)).filter(
    (member) =>
      member !== navigator && (member.seat ? member.seat.on !== navigator.seat?.on : canWalk(c, member)),
  );
}

/** One member at random, with anyone they carry, and with their sled or mount and all who ride it. */
export function separateSomeone(c: Campaign, table: Table, navigator: Member): void {
  const strays = couldStray(c, navigator);
  const why = `Who is separated: ${strays.map((member, index) => `${index + 1} ${member.name}`).join(', ')}.`;
  const pick =
    strays.length > 1
      ? rollOne(table, {
          rule: 'travel.blizzard',
          who: THE_DM,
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

  const on = stray.seat?.on;
  const together = on ? c.members.filter((member) => !member.away && member.seat?.on === on) : [stray];
  const lost = together.flatMap((member) => [member, ...burdenOf(c, member).carrying]);
  const team = [...c.vehicles, ...c.animals].filter(
    (one) => one.id === on || (isAnimal(one) && one.hitchedTo === on),
  );
  const g = groupOf(c, navigator);
  splitOff(c, g, THE_LOST, [...lost, ...team]).search = { by: g.id, since: c.now, minutes: 0 };
  const text = say`${lost} ${plural(lost.length, 'is', 'are')} separated from the ${partyWord(c, g)} in the blizzard.`;
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    who: lost,
    rolls: pick ? [pick.record] : [],
    details: pick ? [why] : [],
    to: 'all',
    weight: 'turning',
    text,
  });
  stopClock(table, 'danger', text);
}
