import type { Campaign } from '../state/campaign';
import type { Animal, Vehicle } from '../state/animals';
import type { Member } from '../state/party';
import { lostOf, type Group } from '../state/group';

function within<T extends { group: string }>(c: Campaign, g: Group, all: readonly T[]): readonly T[] {
  return c.groups.length === 1 ? all : all.filter((one) => one.group === g.id);
}

/** Of members, animals or vehicles, those that a group's screens list: its own, and those of its lost. */
export function belongingTo<T extends { group: string }>(
  c: Campaign,
  g: Group,
  all: readonly T[],
): readonly T[] {
  if (c.groups.length === 1) return all;
  const lost = lostOf(c, g);
  return all.filter(({ group }) => group === g.id || group === lost?.id);
}

/** Of its own and its lost, those who are not absent. The dead who are carried count. */
export function membersPresent(c: Campaign, g: Group): Member[] {
  return belongingTo(c, g, c.members).filter(({ away }) => !away);
}

/** The absent and the dead included. */
export function membersOf(c: Campaign, g: Group): readonly Member[] {
  return within(c, g, c.members);
}

/** Those that it has left at a place included. */
export function animalsOf(c: Campaign, g: Group): readonly Animal[] {
  return within(c, g, c.animals);
}

export function vehiclesOf(c: Campaign, g: Group): readonly Vehicle[] {
  return within(c, g, c.vehicles);
}

/** Alive and on the trip, though perhaps separated in a blizzard. */
export function isOnTrip(animal: Animal): boolean {
  return !animal.dead && !animal.lost && animal.leftAt === null;
}

export function animalsOnTrip(c: Campaign, g: Group): Animal[] {
  return animalsOf(c, g).filter(isOnTrip);
}

/** An unhitched axebeak or horse, which can be ridden or laden. */
export function isMount(animal: Animal): boolean {
  return animal.kind !== 'dog' && animal.hitchedTo === null;
}

/** The vehicles and mounts on the trip: everything but members that can hold gear. */
export function carriersOnTrip(c: Campaign, g: Group): (Vehicle | Animal)[] {
  const all: (Vehicle | Animal)[] = [];
  for (const vehicle of vehiclesOf(c, g)) if (vehicle.leftAt === null) all.push(vehicle);
  for (const animal of animalsOf(c, g)) if (isMount(animal) && isOnTrip(animal)) all.push(animal);
  return all;
}
