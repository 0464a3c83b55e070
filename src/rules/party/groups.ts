import { klona } from 'klona/json';
import type { Arrangement } from '../state/arrangement';
import { newId, type Campaign } from '../state/campaign';
import { newGroup, type Group } from '../state/group';
import { membersOf } from './roster';
import { DENOMINATIONS } from '../state/gear';
import { MOST_FORMER_GROUPS } from '../state/story';

/** Where a group is and how far into its day, which any who part from it start with. */
export function takenAlong(
  g: Group,
): Pick<Group, 'at' | 'journey' | 'lastMealDay' | 'trailMinutes' | 'lastLongRestEnd'> {
  const { at, journey, lastMealDay, trailMinutes, lastLongRestEnd } = g;
  return klona({ at, journey, lastMealDay, trailMinutes, lastLongRestEnd });
}

/** Those named leave `g` as a group of their own, at the same spot and with the same orders. */
export function splitOff(c: Campaign, g: Group, name: string, going: readonly { group: string }[]): Group {
  const parted = newGroup({ id: newId(c, 'group'), name, ...takenAlong(g) });
  for (const one of going) one.group = parted.id;
  c.groups = [...c.groups, parted];
  return parted;
}

/** How things were before `g` split off, if it was the DM who split it off. */
export function arrangementBefore(c: Campaign, g: Group): Arrangement | undefined {
  return c.arrangements.find(({ group }) => group === g.id);
}

/** `other` ends, and everyone and everything in it is with `g`. A rest that both are taking goes on as one. */
export function joinGroups(c: Campaign, g: Group, other: Group): void {
  for (const { id } of membersOf(c, other)) {
    const night = other.rest?.members[id];
    if (night && g.rest) g.rest.members[id] = night;
  }
  if (g.rest && other.rest) g.rest.down = [...new Set([...g.rest.down, ...other.rest.down])];
  for (const one of [...c.members, ...c.animals, ...c.vehicles, ...c.boons, ...c.towns.craftsmen])
    if (one.group === other.id) one.group = g.id;
  for (const coin of DENOMINATIONS) g.purse[coin] += other.purse[coin];
  g.componentsGp += other.componentsGp;
  g.wetSpares.push(...other.wetSpares);
  c.groups = c.groups.filter((group) => group !== other);
  for (const group of c.groups) group.beside = group.beside.filter((id) => id !== other.id);
  const hasAPast = !other.search && arrangementBefore(c, other)?.at !== c.now;
  c.arrangements = c.arrangements.filter(({ group }) => group !== other.id);
  if (hasAPast)
    c.formerGroups = [...c.formerGroups, { id: other.id, name: other.name }].slice(-MOST_FORMER_GROUPS);
}
