import type { Campaign } from '../state/campaign';
import { CRUMB } from '../gear/items';
import { poundsBorne } from '../gear/load';
import { holds, loadOn } from '../gear/stock';
import { isConscious } from '../party/members';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import { isAnimal, type Animal, type Vehicle } from '../state/animals';
import { canMove, teamOf } from './stable';
import { carries, dogPounds, VEHICLES } from '../state/stat-blocks';
import type { Carrier } from '../state/pace';
import { carriersOnTrip } from '../party/roster';
import type { Group } from '../state/group';

const SLED_CUBIC_FEET = 10;
export const PASSENGER_CUBIC_FEET = 6;
const SADDLE_POUNDS = 40;
export const MOST_A_DOG_DRAGS = 300;

function sledLimit({ house }: Campaign, dogs: number): number {
  const { dogPullsPounds, sledPounds, sledWeightAlwaysCounts, loneDogPulls } = house.animals;
  if (dogs < 2 && !loneDogPulls) return 0;
  return Math.max(0, dogs * dogPullsPounds - (dogs <= 2 || sledWeightAlwaysCounts ? sledPounds : 0));
}

function limitsOf(
  c: Campaign,
  of: Vehicle | Animal,
  pulling: Animal[],
): Pick<Carrier, 'limit' | 'most' | 'room' | 'seats'> {
  if (isAnimal(of)) {
    const limit = carries(of);
    return { limit, most: limit, room: Infinity, seats: 1 };
  }
  if (of.kind === 'dogsled') {
    const limit = sledLimit(c, pulling.length);
    return {
      limit,
      most: Math.max(limit, pulling.length * MOST_A_DOG_DRAGS - c.house.animals.sledPounds),
      room: c.house.animals.sledSpaceCounts ? SLED_CUBIC_FEET : Infinity,
      seats: 2,
    };
  }
  const limit = Math.max(0, 5 * sum(pulling, carries) - VEHICLES[of.kind].pounds);
  return { limit, most: limit, room: Infinity, seats: of.kind === 'troika' && of.secondBench ? 4 : 2 };
}

function pulls(c: Campaign, animal: Animal): boolean {
  return !animal.riding && canMove(c, animal);
}

export function carrierOf(c: Campaign, of: Vehicle | Animal): Carrier {
  let pulling: Animal[] = [];
  const ridingDogs: Animal[] = [];
  if (!isAnimal(of)) {
    for (const animal of teamOf(c, of)) {
      if (pulls(c, animal)) pulling.push(animal);
      else if (of.kind === 'dogsled') ridingDogs.push(animal);
    }
  } else if (pulls(c, of)) pulling = [of];
  const passengers: Member[] = [];
  let driver: Member | null = null;
  const load = loadOn(c, of.id);
  let { pounds } = load;
  for (const member of c.members) {
    const { seat } = member;
    if (!seat || seat.on !== of.id || member.away) continue;
    if (!driver && seat.driving && isConscious(c, member)) driver = member;
    else passengers.push(member);
    pounds += member.bodyPounds + poundsBorne(c, member);
  }
  // Nobody rides an axebeak bareback, so its saddle counts whether or not the DM has listed one.
  if (of.kind === 'axebeak' && (driver || passengers.length) && !holds(c, of, 'saddle'))
    pounds += SADDLE_POUNDS;
  if (ridingDogs.length) pounds += sum(ridingDogs, dogPounds);
  const cubicFeet = load.cubicFeet + passengers.length * PASSENGER_CUBIC_FEET;
  const { limit, most, room, seats } = limitsOf(c, of, pulling);
  const anyoneDrives = of.kind === 'dogsled' && !c.house.animals.mushersNeedTraining;
  return {
    of,
    pulling,
    ridingDogs,
    driver,
    passengers,
    pounds,
    cubicFeet,
    limit,
    most,
    room,
    seats,
    anyoneDrives,
  };
}

export function carriers(c: Campaign, g: Group): Carrier[] {
  return carriersOnTrip(c, g).map((of) => carrierOf(c, of));
}

export function isStraining({ pounds, limit }: Carrier): boolean {
  return pounds > limit + CRUMB;
}

export function isStuck({ pounds, most, pulling }: Carrier): boolean {
  return !pulling.length || pounds > most + CRUMB;
}

/** The Animal Handling that a team of so many dogs calls for. */
export function mushingNeeded(dogs: number): number {
  return dogs >= 8 ? 2 : dogs >= 3 ? 1 : 0;
}

export function mushingOf(member: Member): number {
  return member.skills['animal-handling']?.proficiency ?? 0;
}

/** The proficiency that its driver should have: Animal Handling for dogs, and land vehicles for horses. */
export function trainingNeeded({ of, pulling, anyoneDrives }: Carrier): number {
  if (anyoneDrives) return 0;
  if (of.kind === 'dogsled') return mushingNeeded(pulling.length);
  return isAnimal(of) ? 0 : 1;
}

function trainingOf(member: Member, { of }: Carrier): number {
  return of.kind === 'dogsled' ? mushingOf(member) : member.landVehicles;
}

export function isUnqualified(carrier: Carrier): boolean {
  return !!carrier.driver && trainingOf(carrier.driver, carrier) < trainingNeeded(carrier);
}

/** A dogsled has no benches: its passengers take up room, where that is counted at all. */
export function isCrowded({ of, cubicFeet, room, seats, driver, passengers }: Carrier): boolean {
  return of.kind === 'dogsled' ? cubicFeet > room + CRUMB : passengers.length + (driver ? 1 : 0) > seats;
}
