import type { Campaign } from '../state/campaign';
import { sameWare } from '../gear/items';
import { isShared, ownerOf } from '../gear/owners';
import type { Item } from '../state/gear';
import { bandOf } from '../party/bands';
import { best, sum } from '../basics/sums';
import { mouthsFor, rooms, stow } from '../animals/loads';
import type { Animal, Vehicle } from '../state/animals';
import { presentSpeed, seatEveryone } from './seating';
import { hitch, LARGEST_TEAM, teamOf } from '../animals/stable';
import { carries, isHorse } from '../state/stat-blocks';
import { animalsOnTrip, carriersOnTrip, vehiclesOf } from '../party/roster';
import type { Group } from '../state/group';

function harnessLooseDogs(c: Campaign, g: Group): void {
  const sleds = vehiclesOf(c, g).filter((sled) => sled.kind === 'dogsled' && sled.leftAt === null);
  for (const dog of animalsOnTrip(c, g).filter((animal) => animal.kind === 'dog' && !animal.hitchedTo)) {
    const sled = best(sleds, (one) => -teamOf(c, one).length);
    if (sled && teamOf(c, sled).length < LARGEST_TEAM) hitch(c, dog, sled);
  }
}

/** A troika or sledge with nothing to pull it stops the whole party, so it takes loose horses before any rider does. */
function harnessLooseHorses(c: Campaign, g: Group): void {
  const withParty = (one: Animal | Vehicle): boolean => one.leftAt === null;
  const idle = vehiclesOf(c, g).filter(
    (vehicle) => vehicle.kind !== 'dogsled' && withParty(vehicle) && !teamOf(c, vehicle).length,
  );
  const horses = animalsOnTrip(c, g)
    .filter((animal) => isHorse(animal) && !animal.hitchedTo && withParty(animal))
    .sort((a, b) => Number(b.troikaTrained) - Number(a.troikaTrained) || carries(b) - carries(a));
  idle.forEach((vehicle, index) => {
    const team = Math.min(vehicle.kind === 'troika' ? 3 : 2, horses.length - (idle.length - index - 1));
    for (const horse of horses.splice(0, Math.max(1, team))) hitch(c, horse, vehicle);
  });
}

/** Takes off everything that may be moved: members keep their own things, and a mount its saddle. */
function liftCargo(c: Campaign, g: Group): Item[] {
  const { holders } = bandOf(c, g);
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

function pack(c: Campaign, g: Group, cargo: readonly Item[]): { speed: number; crammed: number } {
  const all = rooms(c, g);
  for (const item of cargo) stow(c, g, item, item.count, all, item.owner);
  return { speed: presentSpeed(c, g), crammed: all.filter((room) => room.cubicFeet < 0).length };
}

/** Feed goes on first, while each team has room for its own, unless the heavy things then fit worse. */
function packFeedFirst(c: Campaign, g: Group, cargo: readonly Item[]): void {
  const [bare, all] = [c.items, rooms(c, g)];
  const feed = cargo.filter((item) => all.filter((room) => mouthsFor(room, item)).length > 1);
  const heavyFirst = pack(c, g, cargo);
  if (!feed.length) return;
  const packed = c.items;
  c.items = bare;
  const { speed, crammed } = pack(c, g, [...feed, ...cargo.filter((item) => !feed.includes(item))]);
  if (speed < heavyFirst.speed || crammed > heavyFirst.crammed) c.items = packed;
}

/** Seats everyone and spreads the cargo, to keep the party as fast as it can be. Teams stay as the DM made them. */
export function balanceLoads(c: Campaign, g: Group): void {
  harnessLooseDogs(c, g);
  harnessLooseHorses(c, g);
  const was = { speed: presentSpeed(c, g), items: c.items, seats: c.members.map((member) => member.seat) };
  const cargo = liftCargo(c, g);
  if (carriersOnTrip(c, g).length)
    seatEveryone(
      c,
      g,
      sum(cargo, (item) => item.count * item.pounds),
    );
  packFeedFirst(c, g, cargo);
  if (presentSpeed(c, g) >= was.speed) return;
  // Bulky things can be packed by hand more tightly than they are here.
  c.items = was.items;
  c.members.forEach((member, index) => (member.seat = was.seats[index] ?? null));
}
