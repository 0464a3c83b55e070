import { hoursOver, type Paces } from '../map/network';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import { TERRAINS, type Terrain } from '../state/travel';
import { partyPace } from './speed';
import { calmFlyingMph } from './flight';
import type { BareLeg } from '../map/legs';

/** Ground that the group cannot cross counts as this many times slower than it is for a walker. */
const BARRED = 1000;

/** For choosing a way, which keeps off ground that the group cannot cross wherever there is any other. */
export function pacesOf(c: Campaign, g: Group): Paces {
  const flying = calmFlyingMph(c, g);
  const mphOver = (terrain: Terrain): number =>
    flying || partyPace(c, g, terrain).mph || c.house.speeds.foot[terrain] / BARRED;
  return Object.fromEntries(TERRAINS.map((terrain) => [terrain, mphOver(terrain)])) as Paces;
}

/** Times legs in hours at the group's present pace, or at a walker's while it has none. */
export function timerFor(c: Campaign, g: Group): (legs: readonly BareLeg[]) => number {
  const flying = calmFlyingMph(c, g);
  const known: Partial<Paces> = {};
  const mphOver = (terrain: Terrain): number =>
    (known[terrain] ??= flying || partyPace(c, g, terrain).mph || c.house.speeds.foot[terrain]);
  return (legs) => hoursOver(legs, mphOver);
}
