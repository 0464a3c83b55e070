import { carrierOf, type Carrier } from '../animals/carriers';
import { carrierSpeed, type CarrierSpeed } from '../animals/speed';
import { carriersOnTrip } from '../animals/stable';
import type { Campaign } from '../campaign';
import { isFrozen } from '../cold/warmth';
import { burdenOf, canWalk } from '../gear/load';
import { holds } from '../gear/stock';
import { ableMembers, isAble, isLost } from '../party/members';
import type { Member } from '../party/schema';
import { best } from '../sums';
import { weatherAt } from '../weather/sky';
import { names } from '../words';
import { dailyMph } from './daily';
import { STEPS_A_MILE, type Terrain } from './schema';
import { terrainAhead } from './whereabouts';

const CRAWL_FEET = 5;

export interface Speed {
  feet: number;
  /** What has slowed them. */
  reasons: string[];
}

export function speedOf(c: Campaign, member: Member): Speed {
  if (!canWalk(c, member)) return { feet: 0, reasons: ['cannot walk'] };
  const level = member.exhaustion.length;
  const stepwise = c.house.ladder === '2024';
  const { over, feetLost, carrying } = burdenOf(c, member);
  const reasons: string[] = [];
  if (over || feetLost)
    reasons.push(carrying.length ? `carrying ${names(carrying)}` : over ? 'overloaded' : 'encumbered');
  if (level >= (stepwise ? 1 : 2)) reasons.push(`exhaustion ${level}`);
  if (isFrozen(c, member)) reasons.push('no warmth left');

  const halved = (!stepwise && level >= 2) || isFrozen(c, member);
  const feet = Math.floor((member.speedFeet - feetLost - (stepwise ? 5 * level : 0)) / (halved ? 2 : 1));
  // No load slows a walker past the crawl of one who is over capacity.
  return { feet: over ? CRAWL_FEET : feetLost ? Math.max(CRAWL_FEET, feet) : feet, reasons };
}

export interface Walker extends Speed {
  member: Member;
  snowshoes: boolean;
  mph: number;
}

function walkerOn(c: Campaign, member: Member, terrain: Terrain, { feet, reasons }: Speed): Walker {
  const daily = c.house.distance === 'daily';
  const snowshoes = daily || holds(c, member, 'snowshoes');
  const usual = daily ? dailyMph(c, terrain) : c.house.speeds[snowshoes ? 'snowshoes' : 'foot'][terrain];
  return { member, snowshoes, feet, reasons, mph: (usual * feet) / member.speedFeet };
}

/** Hand-to-shoulder is for a party wholly on foot. */
export function formationOf(c: Campaign): Campaign['formation'] {
  return c.formation === 'hand-to-shoulder' && c.members.some((member) => member.seat && !member.away)
    ? 'loose'
    : c.formation;
}

export function walkersOn(c: Campaign, terrain: Terrain): Walker[] {
  const walkers: Walker[] = [];
  for (const member of c.members)
    if (!member.seat && isAble(c, member) && canWalk(c, member))
      walkers.push(walkerOn(c, member, terrain, speedOf(c, member)));
  // Between equal paces the shorter stride is the slower, and loses more to walking hand-to-shoulder.
  const slowest =
    formationOf(c) === 'hand-to-shoulder'
      ? best(walkers, (walker) => -walker.mph - walker.feet * 1e-9)
      : undefined;
  if (!slowest) return walkers;
  const shuffle = { feet: Math.max(0, slowest.feet - 5), reasons: [...slowest.reasons, 'hand-to-shoulder'] };
  return walkers.with(walkers.indexOf(slowest), walkerOn(c, slowest.member, terrain, shuffle));
}

export function carrierPace(c: Campaign, carrier: Carrier, terrain: Terrain): CarrierSpeed {
  const speed = carrierSpeed(c, carrier, terrain);
  if (c.house.distance !== 'daily') return speed;
  const weather = c.house.dailyDistance.weather[weatherAt(c, c.now)];
  return { ...speed, mph: speed.mph && Math.max(speed.mph * weather, dailyMph(c, terrain)) };
}

function carriersOn(c: Campaign, terrain: Terrain): CarrierSpeed[] {
  const speeds: CarrierSpeed[] = [];
  for (const of of carriersOnTrip(c))
    if (!isLost(c, of)) speeds.push(carrierPace(c, carrierOf(c, of), terrain));
  return speeds;
}

export interface Pace {
  terrain: Terrain;
  mph: number;
  stepsAMinute: number;
  walkers: Walker[];
  carriers: CarrierSpeed[];
  slowest: Walker | CarrierSpeed | undefined;
  atWalkingPace: boolean;
}

/** Between equal paces, the first walker. */
function slowestOf(walkers: readonly Walker[], borne: readonly CarrierSpeed[]): Pace['slowest'] {
  let slowest: Pace['slowest'];
  for (const walker of walkers) if (!slowest || walker.mph < slowest.mph) slowest = walker;
  for (const speed of borne) if (!slowest || speed.mph < slowest.mph) slowest = speed;
  return slowest;
}

export function partyPace(c: Campaign, terrain = terrainAhead(c)): Pace {
  const walkers = walkersOn(c, terrain);
  const borne = carriersOn(c, terrain);
  const anyoneLeads =
    walkers.length > 0 ||
    borne.some(({ carrier }) => carrier.driver) ||
    ableMembers(c).some((member) => member.seat);
  const slowest = anyoneLeads ? slowestOf(walkers, borne) : undefined;
  const mph = slowest?.mph ?? 0;
  // Rounded up, so that a pace such as 1/48 mph arrives on the minute and not one after.
  const stepsAMinute = Math.max(0, Math.ceil((mph * STEPS_A_MILE) / 60 - 1e-6));
  const atWalkingPace = (!!slowest && 'member' in slowest) || mph <= c.house.speeds.snowshoes[terrain];
  return { terrain, mph, stepsAMinute, walkers, carriers: borne, slowest, atWalkingPace };
}

export function moverName(mover: Walker | CarrierSpeed): string {
  return 'member' in mover ? mover.member.name : mover.carrier.of.name;
}
