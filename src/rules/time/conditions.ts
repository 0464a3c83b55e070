import { fireState, fireWorksIn, type FireState } from '../camp/fire';
import { berths, isOutOfCamp, type Berth } from '../camp/shelter';
import type { Campaign } from '../campaign';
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
  /** Only while the party is making headway. */
  pace: Pace | null;
  /** Out looking for someone who is separated. */
  searching: boolean;
}

export function conditionsOf(c: Campaign, activity: Activity): Conditions {
  const weather = weatherAt(c, c.now);
  const watcher = activity === 'long-rest' ? watcherNow(c) : null;
  const spots = berths(c, activity).map(({ member, shelter, bedroll }): Spot => {
    const active = isConscious(c, member) && (activity !== 'long-rest' || member === watcher);
    return { member, shelter, bedroll, active, byFire: false };
  });
  const inCamp = spots.filter((spot) => !isLost(c, spot.member) && !isOutOfCamp(c, spot.member, activity));
  const fire = fireState(c, activity, weather, inCamp);
  if (fire === 'burning' || fire === 'magic') {
    for (const spot of inCamp) spot.byFire = fireWorksIn(c, spot.shelter, weather);
  }
  return {
    activity,
    weather,
    spots,
    fire,
    searching: activity === 'travel' && !!c.search,
    pace: activity === 'travel' && !c.search && !isHeldUp(c) ? partyPace(c) : null,
  };
}
