import type { Campaign } from '../rules/state/campaign';
import type { Harm } from '../rules/state/harm';
import { memberById } from '../rules/party/members';
import { CAUSES, type Member } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { capitalised, counted, names } from '../rules/basics/words';
import type { Rehearsal } from '../rules/play/rehearsal';
import { present, type Badge } from './parts';
import { Group } from '../rules/state/group';
import { belongingTo } from '../rules/party/roster';

const DEATHS: Partial<Record<Harm, string>> = {
  hunger: 'Starves to death',
  thirst: 'Dies of thirst',
  freezing: 'Freezes to death',
};

/** What a rehearsal did to a member with every save passed: the harm that no luck will spare them. */
export function certainHarms(was: Member, after: Campaign, table: Rehearsal): Badge[] {
  const is = memberById(after, was.id);
  const harms = table.harms.filter(({ member }) => member === was.id);
  const last = harms.at(-1);
  if (is.dead) return [{ text: (last && DEATHS[last.harm]) ?? 'Dies', tone: 'bad', icon: 'down' }];
  const levels = CAUSES.flatMap((cause): Badge[] => {
    const gained = sum(harms, ({ harm, amount }) => (harm === cause ? amount : 0));
    return gained ? [{ text: `${capitalised(cause)}: +${gained} exhaustion`, tone: 'bad' }] : [];
  });
  return present<Badge>([
    ...levels,
    !levels.length &&
      is.daysWithoutFood > was.daysWithoutFood && { text: 'Goes hungry', tone: 'warn', icon: 'food' },
    !levels.length && is.daysWithoutWater > was.daysWithoutWater && { text: 'Goes thirsty', tone: 'warn' },
    is.conLost > was.conLost && {
      text: `Freezes: −${is.conLost - was.conLost} CON`,
      tone: 'bad',
      icon: 'cold',
    },
    is.hp < was.hp && { text: `Drops from ${was.hp} to ${is.hp} HP`, tone: 'bad' },
  ]);
}

/** A group's animals that are alive in `before` and dead in `after`, in a sentence. */
export function animalDeaths(before: Campaign, g: Group, after: Campaign): string | null {
  const alive = new Set(belongingTo(before, g, before.animals).flatMap(({ id, dead }) => (dead ? [] : id)));
  const dead = after.animals.filter((animal) => animal.dead && alive.has(animal.id));
  if (!dead.length) return null;
  return `${dead.length > 3 ? counted(dead.length, 'animal') : names(dead)} will die.`;
}
