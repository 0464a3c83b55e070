import { orRefusal, Refusal } from '../rules/basics/refusal';
import { placeOf } from '../rules/events/dates';
import { timingOf, type Timing } from '../rules/events/rounds';
import { callsOf, type Call } from '../rules/events/timetables';
import { destinationOf } from '../rules/map/whereabouts';
import type { Campaign } from '../rules/state/campaign';
import type { Group } from '../rules/state/group';
import { Odds } from './odds';
import type { Plan } from './plan';
import { partyOn, tripOf, withConduct } from './trip';

/** Each is a forecast of its own, so only the soonest are played. */
const MOST_PLACES = 16;

/** A visit still to come, and the trips straight to it. There are none to where the party stands. */
export interface Race extends Call {
  odds: Odds | null;
}

/** The plan's own trip answers for its destination. Each other place is headed for by the quickest way. */
export function* racesFor(c: Campaign, g: Group, plan: Plan, own: Odds): Generator<Race> {
  const { journey } = partyOn(own.trip);
  const played = new Map<string, Odds | null>(journey && !plan.back ? [[destinationOf(journey), own]] : []);
  if (g.at !== null) played.set(g.at, null);
  for (const call of callsOf(c)) {
    const place = placeOf(c, call.visit);
    if (!place || call.visit.to <= c.now) continue;
    if (!played.has(place.id) && played.size < MOST_PLACES) {
      const trip = orRefusal(() => tripOf(c, g, { ...plan, to: place.id, back: false, deadline: null }));
      if (!(trip instanceof Refusal)) played.set(place.id, new Odds(withConduct(trip, plan.conduct)));
    }
    const odds = played.get(place.id);
    if (odds !== undefined) yield { ...call, odds };
  }
}

/** How many trips arrived before the visit, during it, and after it or never. */
export function timingsOf({ visit }: Call, { arrivals }: Odds): Record<Timing, number> {
  const counts = { before: 0, during: 0, after: 0 };
  for (const [arrival, count] of arrivals.entries()) counts[timingOf(visit, arrival)] += count;
  return counts;
}
