import { newId, type Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import { moveAll } from '../gear/items';
import { counted } from '../basics/words';
import { freeName, nameFor } from './names';
import { isAnimal, type Animal, type Breed, type Vehicle, type VehicleKind } from '../state/animals';
import { isHorse, STAT_BLOCKS, VEHICLES } from '../state/stat-blocks';
import { checkRoom, find, refuse } from '../basics/refusal';
import type { Group } from '../state/group';

export const LARGEST_TEAM = 16;

export function animalById(c: Campaign, id: string): Animal {
  return find(c.animals, id, 'animal');
}

export function vehicleById(c: Campaign, id: string): Vehicle {
  return find(c.vehicles, id, 'vehicle');
}

export function stabledById(c: Campaign, id: string): Animal | Vehicle {
  return c.vehicles.find((vehicle) => vehicle.id === id) ?? animalById(c, id);
}

export function teamOf(c: Campaign, vehicle: Vehicle): Animal[] {
  return c.animals.filter((animal) => animal.hitchedTo === vehicle.id && !animal.dead && !animal.lost);
}

/** "Sled 1 with 6 dogs". */
export function teamText(c: Campaign, vehicle: Vehicle): string {
  const team = teamOf(c, vehicle).length;
  return team
    ? `${vehicle.name} with ${counted(team, vehicle.kind === 'dogsled' ? 'dog' : 'horse')}`
    : vehicle.name;
}

export function addAnimal(
  c: Campaign,
  g: Group,
  kind: Breed,
  given: Partial<Pick<Animal, 'name' | 'female' | 'rating' | 'troikaTrained'>> = {},
): Animal {
  checkRoom(c.animals, LIMITS.animals, 'animals');
  const {
    name = nameFor(c, kind),
    female = c.animals.length % 2 === 1,
    rating = 2,
    troikaTrained = false,
  } = given;
  const animal: Animal = {
    id: newId(c, 'animal'),
    group: g.id,
    name,
    kind,
    female,
    hp: STAT_BLOCKS[kind].hp,
    dead: false,
    exhaustion: [],
    daysWithoutFood: 0,
    leftAt: null,
    lost: false,
    hitchedTo: null,
    riding: false,
    ranHalfMinutes: 0,
    rating,
    ratingKnown: false,
    riddenMinutes: 0,
    looseMinutes: null,
    fedItself: false,
    troikaTrained,
  };
  c.animals.push(animal);
  return animal;
}

export function addVehicle(c: Campaign, g: Group, kind: VehicleKind): Vehicle {
  checkRoom(c.vehicles, LIMITS.vehicles, 'vehicles');
  const name = freeName(c, [kind === 'dogsled' ? 'Sled' : VEHICLES[kind].name], 1);
  const vehicle = { id: newId(c, 'vehicle'), group: g.id, name, kind, leftAt: null, secondBench: false };
  c.vehicles.push(vehicle);
  return vehicle;
}

export function unseat(c: Campaign, id: string): void {
  for (const member of c.members) if (member.seat?.on === id) member.seat = null;
}

export function hitch(c: Campaign, animal: Animal, vehicle: Vehicle | null): void {
  if (vehicle) {
    if (animal.kind === 'axebeak') refuse('An axebeak never pulls anything.');
    if (isHorse(animal) === (vehicle.kind === 'dogsled'))
      refuse(isHorse(animal) ? 'Only dogs pull a dogsled.' : 'Only horses pull that.');
    if (teamOf(c, vehicle).filter((other) => other !== animal).length >= LARGEST_TEAM)
      refuse(`A team is ${LARGEST_TEAM} at most.`);
    if (animal.leftAt !== vehicle.leftAt || animal.group !== vehicle.group)
      refuse('They are not in the same place.');
    unseat(c, animal.id);
    moveAll(c, animal.id, vehicle.id);
  }
  animal.hitchedTo = vehicle?.id ?? null;
}

/** A sled with named dogs in harness. */
export function addTeam(c: Campaign, g: Group, dogs: number): Vehicle {
  const sled = addVehicle(c, g, 'dogsled');
  for (let i = 0; i < dogs; i++) hitch(c, addAnimal(c, g, 'dog'), sled);
  return sled;
}

function moveTo(c: Campaign, id: string, place: string | null): void {
  const moved = stabledById(c, id);
  moved.leftAt = place;
  if (isAnimal(moved)) moved.hitchedTo = null;
  else for (const animal of c.animals) if (animal.hitchedTo === id) animal.leftAt = place;
}

/** A vehicle stays with its team and its load. An animal left on its own is unhitched first. */
export function leaveAt(c: Campaign, id: string, place: string): void {
  unseat(c, id);
  moveTo(c, id, place);
}

/** It goes with whichever group takes it back. */
export function collect(c: Campaign, g: Group, id: string): void {
  moveTo(c, id, null);
  for (const one of [stabledById(c, id), ...c.animals.filter(({ hitchedTo }) => hitchedTo === id)])
    one.group = g.id;
}

export function canMove(c: Campaign, animal: Animal): boolean {
  return animal.hp > 0 && (animal.exhaustion.length < 5 || c.house.ladder === '2024');
}
