import type { Campaign } from '../campaign';
import { CRUMB, sameWare } from '../gear/items';
import { isShared, ownerOf } from '../gear/owners';
import type { Item } from '../gear/schema';
import { mainBand } from '../party/bands';
import { isLost } from '../party/members';
import type { Member } from '../party/schema';
import { best, sum } from '../sums';
import type { Terrain } from '../travel/schema';
import { partyPace } from '../travel/speed';
import { carriers, isCrowded, isUnqualified, PASSENGER_CUBIC_FEET, type Carrier } from './carriers';
import { rooms, stow } from './loads';
import { carrierSpeed } from './speed';
import { animalsOnTrip, carriersOnTrip, hitch, LARGEST_TEAM, teamOf } from './stable';
import { isAnimal, type Animal, type Vehicle } from './schema';
import { carries, isHorse } from './stat-blocks';

type Seat = Member['seat'];

function harnessLooseDogs(c: Campaign): void {
  const sleds = c.vehicles.filter(
    (sled) => sled.kind === 'dogsled' && sled.leftAt === null && !isLost(c, sled),
  );
  for (const dog of animalsOnTrip(c).filter(
    (animal) => animal.kind === 'dog' && !animal.hitchedTo && !isLost(c, animal),
  )) {
    const sled = best(sleds, (one) => -teamOf(c, one).length);
    if (sled && teamOf(c, sled).length < LARGEST_TEAM) hitch(c, dog, sled);
  }
}

/** A troika or sledge with nothing to pull it stops the whole party, so it takes loose horses before any rider does. */
function harnessLooseHorses(c: Campaign): void {
  const withParty = (one: Animal | Vehicle): boolean => one.leftAt === null && !isLost(c, one);
  const idle = c.vehicles.filter(
    (vehicle) => vehicle.kind !== 'dogsled' && withParty(vehicle) && !teamOf(c, vehicle).length,
  );
  const horses = animalsOnTrip(c)
    .filter((animal) => isHorse(animal) && !animal.hitchedTo && withParty(animal))
    .sort((a, b) => Number(b.troikaTrained) - Number(a.troikaTrained) || carries(b) - carries(a));
  idle.forEach((vehicle, index) => {
    const team = Math.min(vehicle.kind === 'troika' ? 3 : 2, horses.length - (idle.length - index - 1));
    for (const horse of horses.splice(0, Math.max(1, team))) hitch(c, horse, vehicle);
  });
}

/** Takes off everything that may be moved: members keep their own things, and a mount its saddle. */
function liftCargo(c: Campaign): Item[] {
  const { holders } = mainBand(c);
  const personal = new Set(c.members.map((member) => member.id));
  const isCargo = (item: Item): boolean =>
    holders.includes(item.holder) &&
    (personal.has(item.holder) ? isShared(item) : !item.countsAs.includes('saddle'));
  const cargo: Item[] = [];
  for (const item of c.items.filter(isCargo)) {
    const owner = ownerOf(c, item);
    const index = cargo.findIndex((other) => other.owner === owner && sameWare(other, item));
    cargo[index < 0 ? cargo.length : index] = {
      ...item,
      owner,
      count: item.count + (cargo[index]?.count ?? 0),
    };
  }
  c.items = c.items.filter((item) => !isCargo(item));
  return cargo.sort((a, b) => b.pounds - a.pounds);
}

/** The party's pace with `cargo` pounds more to carry, where the fastest teams strain under whatever fits nowhere. */
function ladenMph(c: Campaign, terrain: Terrain, cargo: number): number {
  const pace = partyPace(c, terrain);
  let over = cargo - sum(rooms(c), (room) => Math.max(0, room.pounds));
  let { mph } = pace;
  const mphUnder = (carrier: Carrier, pounds: number): number =>
    carrierSpeed(c, { ...carrier, pounds }, terrain).mph;
  const teams = pace.carriers
    .map(({ carrier, mph: own }) => ({
      strained: own && (own * mphUnder(carrier, carrier.most)) / mphUnder(carrier, carrier.pounds),
      more: carrier.most - Math.max(carrier.limit, carrier.pounds),
    }))
    .filter(({ more }) => more > 0);
  for (const { strained, more } of teams.sort((a, b) => b.strained - a.strained)) {
    if (over <= CRUMB) break;
    over -= more;
    mph = Math.min(mph, strained);
  }
  return over > CRUMB ? 0 : mph;
}

function speedWith(c: Campaign, cargo: number): number {
  return ladenMph(c, 'tundra', cargo) + ladenMph(c, 'road', cargo) / 100;
}

/** Higher is better, and each term outranks those after it. */
function merit(c: Campaign, members: readonly Member[], cargo: number): number[] {
  const all = carriers(c).filter(({ of }) => !isLost(c, of));
  const driverless = all.filter(
    ({ of, driver, passengers }) => !driver && (passengers.length || !isAnimal(of)),
  );
  return [
    speedWith(c, cargo),
    -sum(all, ({ pounds, most }) => Math.max(0, pounds - most)),
    -members.filter((member) => !member.seat).length - driverless.length,
    -sum(all, ({ pounds, limit }) => Math.max(0, pounds - limit)),
    -all.filter(isUnqualified).length - all.filter(isCrowded).length,
    -sum(
      all,
      ({ pounds, limit, passengers }) =>
        (pounds / (limit || 1)) ** 2 + passengers.length / PASSENGER_CUBIC_FEET,
    ),
  ];
}

function isBetter(one: number[], other: number[]): boolean {
  const index = one.findIndex((term, i) => Math.abs(term - (other[i] ?? 0)) > 1e-9);
  return index >= 0 && (one[index] ?? 0) > (other[index] ?? 0);
}

/** Tries each member in every other's seat and every free one, keeping what helps, until nothing does. */
function seatEveryone(c: Campaign, cargo: number): void {
  const members = c.members.filter((member) => !member.away && !isLost(c, member));
  const seats = carriers(c)
    .filter(({ of }) => !isLost(c, of))
    .flatMap(({ of, seats: count }) =>
      Array.from({ length: count }, (_, i): Seat => ({ on: of.id, driving: i === 0 })),
    );
  for (const member of members) member.seat = null;

  let top = merit(c, members, cargo);
  for (let improved = true; improved;) {
    improved = false;
    for (const member of members) {
      for (const seat of [...seats, null]) {
        const [old, sitter] = [member.seat, seat && members.find((other) => other.seat === seat)];
        if (sitter) sitter.seat = old;
        member.seat = seat;
        const tried = merit(c, members, cargo);
        if (isBetter(tried, top)) [top, improved] = [tried, true];
        else {
          if (sitter) sitter.seat = seat;
          member.seat = old;
        }
      }
    }
  }
}

/** Seats everyone and spreads the cargo, to keep the party as fast as it can be. Teams stay as the DM made them. */
export function balanceLoads(c: Campaign): void {
  harnessLooseDogs(c);
  harnessLooseHorses(c);
  const was = { speed: speedWith(c, 0), items: c.items, seats: c.members.map((member) => member.seat) };
  const cargo = liftCargo(c);
  if (carriersOnTrip(c).length)
    seatEveryone(
      c,
      sum(cargo, (item) => item.count * item.pounds),
    );
  const all = rooms(c);
  for (const item of cargo) stow(c, item, item.count, all, item.owner);
  if (speedWith(c, 0) >= was.speed) return;
  // Bulky things can be packed by hand more tightly than they are here.
  c.items = was.items;
  c.members.forEach((member, index) => (member.seat = was.seats[index] ?? null));
}
