import type { Campaign } from '../campaign';
import { sameWare } from '../gear/items';
import { isShared, ownerOf } from '../gear/owners';
import type { Item } from '../gear/schema';
import { mainBand } from '../party/bands';
import { isLost } from '../party/members';
import { best, sum } from '../sums';
import { rooms, stow } from './loads';
import type { Animal, Vehicle } from './schema';
import { presentSpeed, seatEveryone } from './seating';
import { animalsOnTrip, carriersOnTrip, hitch, LARGEST_TEAM, teamOf } from './stable';
import { carries, isHorse } from './stat-blocks';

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

/** Seats everyone and spreads the cargo, to keep the party as fast as it can be. Teams stay as the DM made them. */
export function balanceLoads(c: Campaign): void {
  harnessLooseDogs(c);
  harnessLooseHorses(c);
  const was = { speed: presentSpeed(c), items: c.items, seats: c.members.map((member) => member.seat) };
  const cargo = liftCargo(c);
  if (carriersOnTrip(c).length)
    seatEveryone(
      c,
      sum(cargo, (item) => item.count * item.pounds),
    );
  const all = rooms(c);
  for (const item of cargo) stow(c, item, item.count, all, item.owner);
  if (presentSpeed(c) >= was.speed) return;
  // Bulky things can be packed by hand more tightly than they are here.
  c.items = was.items;
  c.members.forEach((member, index) => (member.seat = was.seats[index] ?? null));
}
