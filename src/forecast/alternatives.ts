import { balanceLoads } from '../rules/travel/balance';
import type { Campaign } from '../rules/state/campaign';
import { wareFor } from '../rules/gear/items';
import { FEEDS, poundsShort } from '../rules/camp/provisions';
import { travellers } from '../rules/party/members';
import { DAY } from '../rules/basics/calendar';
import type { Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { needsOf } from './needs';
import { packFor } from './packing';
import type { Alternative, Conduct } from './plan';
import { axebeakLines, buy, saddleLines, supplyLines } from './shopping';
import { fastestDogLines, sledsForAll } from './teams';
import { withConduct, type Trip, partyOn } from './trip';
import { animalsOnTrip, vehiclesOf } from '../rules/party/roster';
import { removeFromStable } from '../rules/animals/parting';
import type { Group } from '../rules/state/group';
import { flightOf } from '../rules/travel/flight';

const FEED_TRIPS = 40;

/** The cargo stays with the party, less the feed and saddles that nothing is left to use. */
function giveUpAnimals(c: Campaign, g: Group, keepAxebeaks: boolean): void {
  const sleds = vehiclesOf(c, g).filter((vehicle) => vehicle.leftAt === null);
  const animals = animalsOnTrip(c, g).filter((animal) => !keepAxebeaks || animal.kind !== 'axebeak');
  const useless: readonly string[] = keepAxebeaks ? ['hay'] : ['hay', 'dog-food', 'offal', 'saddle'];
  c.items = c.items.filter((item) => !item.countsAs.some((use) => useless.includes(use)));
  for (const { id } of [...animals, ...sleds]) removeFromStable(c, g, id);
  balanceLoads(c, g);
}

/** A saddled bird for each who cannot fly, counting the birds and saddles that they have. */
function axebeaksForAll(c: Campaign, g: Group): Line[] {
  const riders = travellers(c, g).filter((member) => !flightOf(c, member, true)).length;
  return [...axebeakLines(Math.max(0, riders - animalsOnTrip(c, g).length)), ...saddleLines(c, g, riders)];
}

function dogFood(c: Campaign, dogs: number, days: number): Line[] {
  return supplyLines(c, FEEDS.dog.use, days * dogs * c.house.animals.feedPounds.dog);
}

/** How long a slow trip lasts with this bought. */
function* daysWith(trip: Trip, lines: Line[]): Generator<void, number> {
  return (yield* needsOf({ ...trip, start: buy(trip.start, partyOn(trip), lines).after }, FEED_TRIPS)).days;
}

function* animalsFor(trip: Trip, { dogs, sleds, axebeaks }: Alternative): Generator<void, Line[]> {
  const c = trip.start;
  const g = partyOn(trip, c);
  const birds = axebeaks ? axebeaksForAll(c, g) : [];
  if (!sleds || axebeaks) return [...(dogs ? fastestDogLines(c, g, dogs) : []), ...birds];
  const days = yield* daysWith(trip, yield* sledsForAll(c, g, () => []));
  const teams = yield* sledsForAll(c, g, (pulling) => dogFood(c, pulling + dogs, days));
  return [...teams, ...(dogs ? [{ offer: 'dog', count: dogs }] : [])];
}

/** New animals come with their feed, or the comparison would only show them starving. */
function* feedFor(trip: Trip, newDogs: number, axebeaks: boolean): Generator<void, Line[]> {
  if (!newDogs && !axebeaks) return [];
  const c = trip.start;
  const days = yield* daysWith(trip, []);
  const offal = axebeaks ? poundsShort(c, partyOn(trip), FEEDS.axebeak, { meals: days, wood: 0 }) : 0;
  return [...dogFood(c, newDogs, days), ...supplyLines(c, FEEDS.axebeak.use, offal)];
}

function dogsOf(c: Campaign, g: Group): number {
  return animalsOnTrip(c, g).filter((animal) => animal.kind === 'dog').length;
}

/** The trip made another way, and what that costs. */
export function* tripWith(
  planned: Trip,
  conduct: Conduct,
  option: Alternative,
): Generator<void, { trip: Trip; cp: number }> {
  const leaveAt = planned.leaveAt + option.daysLater * DAY;
  const bare = withConduct({ ...planned, leaveAt }, { ...conduct, ...option.conduct });
  const [c, g] = [bare.start, partyOn(bare)];
  if (option.axebeaks || option.onFoot) giveUpAnimals(c, g, option.axebeaks);
  const tent = wareFor(c, 'canvas-tent');
  const tents = tent && option.tents ? [{ offer: wareKey(tent), count: option.tents }] : [];
  const bought = buy(c, g, [...(yield* animalsFor(bare, option)), ...tents]);
  const trip = { ...bare, start: bought.after };
  const { after, cp } = option.packed
    ? yield* packFor(trip)
    : buy(
        trip.start,
        partyOn(trip),
        yield* feedFor(trip, dogsOf(trip.start, partyOn(trip)) - dogsOf(c, g), option.axebeaks),
      );
  return { trip: { ...trip, start: after }, cp: bought.cp + cp };
}
