import { dailyFeed } from '../rules/animals/feed';
import { animalsOnTrip, removeFromStable } from '../rules/animals/stable';
import { scratchCopy, type Campaign } from '../rules/campaign';
import { wareFor } from '../rules/gear/items';
import { travellers } from '../rules/party/members';
import { DAY } from '../rules/time/calendar';
import type { Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { needsOf } from './needs';
import { packFor } from './packing';
import type { Alternative, Conduct } from './plan';
import { axebeakLines, buy, dogLines, supplyLines } from './shopping';
import { FEEDS } from './stores';
import { withConduct, type Trip } from './trip';

const FEED_TRIPS = 40;

/** The cargo stays with the party. */
function giveUpAnimals(c: Campaign): void {
  const sleds = c.vehicles.filter((vehicle) => vehicle.leftAt === null);
  for (const { id } of [...animalsOnTrip(c), ...sleds]) removeFromStable(c, id);
}

function purchasesFor(c: Campaign, { dogs, tents, axebeaks }: Alternative): Line[] {
  const tent = wareFor(c, 'canvas-tent');
  return [
    ...dogLines(c, dogs),
    ...axebeakLines(axebeaks ? travellers(c).length : 0),
    ...(tent && tents ? [{ offer: wareKey(tent), count: tents }] : []),
  ];
}

/** New animals come with their feed, or the comparison would only show them starving. */
function* feedFor(trip: Trip, { dogs, axebeaks }: Alternative): Generator<void, Line[]> {
  if (!dogs && !axebeaks) return [];
  const c = trip.start;
  const { days } = yield* needsOf(trip, FEED_TRIPS);
  return [
    ...supplyLines(c, FEEDS.dog.use, days * dogs * c.house.animals.feedPounds.dog),
    ...supplyLines(
      c,
      FEEDS.axebeak.use,
      axebeaks ? days * dailyFeed(c, 'axebeak') - FEEDS.axebeak.held(c) : 0,
    ),
  ];
}

/** The trip made another way, and what that costs. */
export function* tripWith(
  planned: Trip,
  conduct: Conduct,
  option: Alternative,
): Generator<void, { trip: Trip; cp: number }> {
  const c = scratchCopy(planned.start);
  if (option.axebeaks) giveUpAnimals(c);
  const bought = buy(c, purchasesFor(c, option));
  const changed = { ...planned, start: bought.after, leaveAt: planned.leaveAt + option.daysLater * DAY };
  const trip = withConduct(changed, { ...conduct, ...option.conduct });
  const { after, cp } = option.packed ? yield* packFor(trip) : buy(trip.start, yield* feedFor(trip, option));
  return { trip: { ...trip, start: after }, cp: bought.cp + cp };
}
