import type { Weather } from './weather';
import type { Activity } from './doings';
import { type FireTrouble, type Shelter, isIndoors, isCovered } from './camp';
import type { Member } from './party';
import type { Pace, Ride } from './pace';

/** How one living member of the trip is placed. */
export interface Spot extends Berth {
  /** Awake and able to move. */
  active: boolean;
  byFire: boolean;
  /** Their change in warmth, kept by that rule once it has worked it out. */
  warming: number | null;
}

/** What the timed rules share, for a stretch of time. A march carries them over from one to the next. */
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
  /** The axebeaks that are being ridden, kept by that rule once it has worked them out. */
  rides: readonly Ride[] | null;
  /** Likewise, whoever leads. */
  navigator: Member | undefined;
}

/** How the fire is to be fed, and the minutes for which that holds if nothing else changes. */
export interface Fuel {
  poundsAnHour: number;
  minutes: number;
}

export type FireState = 'unlit' | 'burning' | 'magic' | FireTrouble;

export interface Berth {
  member: Member;
  shelter: Shelter;
  bedroll: boolean;
}

/** The living of a group who are on the trip. The party's shared boons do not reach the `lost`. */
export interface Band {
  members: Member[];
  /** Everything and everyone whose load the band can draw on. */
  holders: readonly string[];
  group: string;
}

/** Neither a fire nor being awake changes their saves against the cold. */
export function isSnug({ shelter, bedroll }: Berth): boolean {
  return isIndoors(shelter) || (bedroll && isCovered(shelter));
}
