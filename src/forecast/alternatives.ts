import { balanceLoads } from '../rules/animals/balance';
import { animalsOnTrip, removeFromStable } from '../rules/animals/stable';
import type { Campaign } from '../rules/campaign';
import { wareFor } from '../rules/gear/items';
import { FEEDS, poundsShort } from '../rules/gear/provisions';
import { travellers } from '../rules/party/members';
import { DAY } from '../rules/time/calendar';
import type { Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { needsOf } from './needs';
import { packFor } from './packing';
import type { Alternative, Conduct } from './plan';
import { axebeakLines, buy, saddleLines, supplyLines } from './shopping';
import { fastestDogLines, sledsForAll } from './teams';
import { withConduct, type Trip } from './trip';

const FEED_TRIPS = 40;

/** The cargo stays with the party, less the feed and saddles that nothing is left to use. */
function giveUpAnimals(c: Campaign, keepAxebeaks: boolean): void {
  const sleds = c.vehicles.filter((vehicle) => vehicle.leftAt === null);
  const animals = animalsOnTrip(c).filter((animal) => !keepAxebeaks || animal.kind !== 'axebeak');
  const useless: readonly string[] = keepAxebeaks ? ['hay'] : ['hay', 'dog-food', 'offal', 'saddle'];
  c.items = c.items.filter((item) => !item.countsAs.some((use) => useless.includes(use)));
  for (const { id } of [...animals, ...sleds]) removeFromStable(c, id);
  balanceLoads(c);
}

/** A saddled bird each, counting the birds and saddles that they have. */
function axebeaksForAll(c: Campaign): Line[] {
  const riders = travellers(c).length;
  return [...axebeakLines(Math.max(0, riders - animalsOnTrip(c).length)), ...saddleLines(c, riders)];
}

function dogFood(c: Campaign, dogs: number, days: number): Line[] {
  return supplyLines(c, FEEDS.dog.use, days * dogs * c.house.animals.feedPounds.dog);
}

/** How long a slow trip lasts with this bought. */
function* daysWith(trip: Trip, lines: Line[]): Generator<void, number> {
  return (yield* needsOf({ ...trip, start: buy(trip.start, lines).after }, FEED_TRIPS)).days;
}

function* animalsFor(trip: Trip, { dogs, sleds, axebeaks }: Alternative): Generator<void, Line[]> {
  const c = trip.start;
  const birds = axebeaks ? axebeaksForAll(c) : [];
  if (!sleds || axebeaks) return [...(dogs ? fastestDogLines(c, dogs) : []), ...birds];
  const days = yield* daysWith(trip, yield* sledsForAll(c, () => []));
  const teams = yield* sledsForAll(c, (pulling) => dogFood(c, pulling + dogs, days));
  return [...teams, ...(dogs ? [{ offer: 'dog', count: dogs }] : [])];
}

/** New animals come with their feed, or the comparison would only show them starving. */
function* feedFor(trip: Trip, newDogs: number, axebeaks: boolean): Generator<void, Line[]> {
  if (!newDogs && !axebeaks) return [];
  const c = trip.start;
  const days = yield* daysWith(trip, []);
  const offal = axebeaks ? poundsShort(c, FEEDS.axebeak, { meals: days, wood: 0 }) : 0;
  return [...dogFood(c, newDogs, days), ...supplyLines(c, FEEDS.axebeak.use, offal)];
}

function dogsOf(c: Campaign): number {
  return animalsOnTrip(c).filter((animal) => animal.kind === 'dog').length;
}

/** The trip made another way, and what that costs. */
export function* tripWith(
  planned: Trip,
  conduct: Conduct,
  option: Alternative,
): Generator<void, { trip: Trip; cp: number }> {
  const leaveAt = planned.leaveAt + option.daysLater * DAY;
  const bare = withConduct({ ...planned, leaveAt }, { ...conduct, ...option.conduct });
  const c = bare.start;
  if (option.axebeaks || option.onFoot) giveUpAnimals(c, option.axebeaks);
  const tent = wareFor(c, 'canvas-tent');
  const tents = tent && option.tents ? [{ offer: wareKey(tent), count: option.tents }] : [];
  const bought = buy(c, [...(yield* animalsFor(bare, option)), ...tents]);
  const trip = { ...bare, start: bought.after };
  const { after, cp } = option.packed
    ? yield* packFor(trip)
    : buy(trip.start, yield* feedFor(trip, dogsOf(trip.start) - dogsOf(c), option.axebeaks));
  return { trip: { ...trip, start: after }, cp: bought.cp + cp };
}
