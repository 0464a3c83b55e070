import { animalsOnTrip, removeFromStable } from '../rules/animals/stable';
import { scratchCopy, type Campaign } from '../rules/campaign';
import { wareFor } from '../rules/gear/items';
import { travellers } from '../rules/party/members';
import { DAY } from '../rules/time/calendar';
import type { Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import type { Alternative, Conduct } from './plan';
import { axebeakLines, buy, dogLines, supplyLines } from './shopping';
import { FEEDS } from './stores';
import { withConduct, type Trip } from './trip';

/** The cargo stays with the party. */
function giveUpAnimals(c: Campaign): void {
  const sleds = c.vehicles.filter((vehicle) => vehicle.leftAt === null);
  for (const { id } of [...animalsOnTrip(c), ...sleds]) removeFromStable(c, id);
}

/** New animals come with their feed, or the comparison would only show them starving. */
function purchasesFor(c: Campaign, { dogs, tents, axebeaks }: Alternative, days: number): Line[] {
  const { feedPounds } = c.house.animals;
  const birds = axebeaks ? travellers(c).length : 0;
  const tent = wareFor(c, 'canvas-tent');
  return [
    ...dogLines(c, dogs),
    ...axebeakLines(birds),
    ...(tent && tents ? [{ offer: wareKey(tent), count: tents }] : []),
    ...supplyLines(c, FEEDS.dog.use, dogs * days * feedPounds.dog),
    ...supplyLines(c, FEEDS.axebeak.use, birds * days * feedPounds.axebeak - FEEDS.axebeak.held(c)),
  ];
}

/** The trip made another way, and what that costs. `days` is how long to feed any new animals. */
export function tripWith(
  trip: Trip,
  conduct: Conduct,
  option: Alternative,
  days: number,
): { trip: Trip; cp: number } {
  const c = scratchCopy(trip.start);
  if (option.axebeaks) giveUpAnimals(c);
  const { after, cp } = buy(c, purchasesFor(c, option, days));
  const changed = { ...trip, start: after, leaveAt: trip.leaveAt + option.daysLater * DAY };
  return { trip: withConduct(changed, { ...conduct, ...option.conduct }), cp };
}
