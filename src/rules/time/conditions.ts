import { NO_FUEL, type Fuel } from '../camp/fuel';
import { fireNow, fireWorksIn, type FireState } from '../camp/fire';
import { berths, isOutOfCamp, type Berth } from '../camp/shelter';
import type { Campaign } from '../campaign';
import { bands } from '../party/bands';
import type { Band } from '../party/boons';
import { isConscious, isLost } from '../party/members';
import { watcherNow } from '../rest/watch';
import { partyPace, type Pace } from '../travel/speed';
import type { Weather } from '../weather/schema';
import { weatherAt } from '../weather/sky';
import type { Activity } from './schema';
import { isHeldUp } from '../animals/axebeaks';

/** How one living member of the trip is placed. */
export interface Spot extends Berth {
  /** Awake and able to move. */
  active: boolean;
  byFire: boolean;
}

/** What the timed rules share, worked out once for each stretch of time. */
export interface Conditions {
  activity: Activity;
  weather: Weather;
  spots: Spot[];
  fire: FireState;
  fuel: Fuel;
  /** Those at the camp or halt, and the loads that they can draw on; null on the trail. */
  band: Band | null;
  /** Only while the party is making headway. */
  pace: Pace | null;
  /** Out looking for someone who is separated. */
  searching: boolean;
}

/** On the trail nobody has shelter or a fire. The lost come last, as they do in camp. */
function onTheTrail(c: Campaign, weather: Weather): Conditions {
  const spots: Spot[] = [];
  for (const member of c.members) {
    if (member.away || member.dead) continue;
    spots.push({ member, shelter: 'open', bedroll: false, active: isConscious(c, member), byFire: false });
  }
  if (c.search) spots.sort((a, b) => Number(isLost(c, a.member)) - Number(isLost(c, b.member)));
  const pace = c.search || isHeldUp(c) ? null : partyPace(c);
  return {
    activity: 'travel',
    weather,
    spots,
    fire: 'unlit',
    fuel: NO_FUEL,
    band: null,
    searching: !!c.search,
    pace,
  };
}

export function conditionsOf(c: Campaign, activity: Activity): Conditions {
  const weather = weatherAt(c, c.now);
  if (activity === 'travel') return onTheTrail(c, weather);
  const everyone = bands(c);
  const band = everyone[0];
  const watcher = activity === 'long-rest' ? watcherNow(c) : null;
  const spots: Spot[] = [];
  const inCamp: Spot[] = [];
  for (const { member, shelter, bedroll } of berths(c, activity, everyone)) {
    const active = isConscious(c, member) && (activity !== 'long-rest' || member === watcher);
    const spot = { member, shelter, bedroll, active, byFire: false };
    spots.push(spot);
    if (!isLost(c, member) && !isOutOfCamp(c, member, activity)) inCamp.push(spot);
  }
  const { fire, fuel } = fireNow(c, activity, weather, inCamp, band);
  if (fire === 'burning' || fire === 'magic') {
    for (const spot of inCamp) spot.byFire = fireWorksIn(c, spot.shelter, weather);
  }
  return { activity, weather, spots, fire, fuel, band, searching: false, pace: null };
}
