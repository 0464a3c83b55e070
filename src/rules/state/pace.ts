import type { Member } from './party';
import type { Animal, Vehicle } from './animals';
import type { Terrain, Voyage } from './travel';

/** A vehicle or mount, with all that it bears. */
export interface Carrier {
  of: Vehicle | Animal;
  /** Those pulling it; for a mount, itself. */
  pulling: Animal[];
  /** Dogs that ride on it. */
  ridingDogs: Animal[];
  /** Its musher, driver or rider, if they are awake to be one. */
  driver: Member | null;
  passengers: Member[];
  pounds: number;
  /** What it takes at full speed, and the most with which it moves at all. */
  limit: number;
  most: number;
  cubicFeet: number;
  /** Infinity where only weight counts. */
  room: number;
  seats: number;
  /** Whether it takes no training, however large its team. */
  anyoneDrives: boolean;
}

export interface Ride {
  bird: Animal;
  rider: Member;
}

export interface CarrierSpeed {
  carrier: Carrier;
  mph: number;
  /** What has slowed or stopped it. */
  reasons: string[];
}

export interface Speed {
  feet: number;
  /** What has slowed them. */
  reasons: string[];
}

export interface Walker extends Speed {
  member: Member;
  snowshoes: boolean;
  mph: number;
  /** The boon that bears them along at a set pace, so that they do not march. */
  borneBy: string | null;
}

export interface Flier extends Speed {
  member: Member;
  mph: number;
  magic: boolean;
}

export type Mover = Walker | Flier | CarrierSpeed;

export interface Pace {
  terrain: Terrain;
  mph: number;
  stepsAMinute: number;
  walkers: Walker[];
  carriers: CarrierSpeed[];
  fliers: Flier[];
  /** Everyone flies, so the ground does not matter. */
  aloft: boolean;
  /** What carries the whole group, in which case nobody walks, pulls or flies. */
  passage: Voyage | null;
  slowest: Mover | undefined;
  atWalkingPace: boolean;
}

/** Making headway, and not as passengers. */
export function isUnderOwnPower(pace: Pace | null): boolean {
  return !!pace?.stepsAMinute && !pace.passage;
}
