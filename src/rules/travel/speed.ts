import { carrierOf } from '../animals/carriers';
import { carrierSpeed } from '../animals/speed';
import type { Campaign } from '../state/campaign';
import { burdenOf, canWalk } from '../gear/load';
import { holds } from '../gear/stock';
import { isFrozen, ableMembers, isAble } from '../party/members';
import type { Member } from '../state/party';
import { best } from '../basics/sums';
import { weatherAt } from '../weather/sky';
import { names } from '../basics/words';
import { dailyMph } from './daily';
import { STEPS_A_MILE, type Terrain } from '../state/travel';
import { terrainAhead } from '../map/whereabouts';
import type { CarrierSpeed, Carrier, Speed, Walker, Pace } from '../state/pace';
import { carriersOnTrip, membersOf } from '../party/roster';
import { groupOf, type Group } from '../state/group';

const CRAWL_FEET = 5;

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

function walkerOn(c: Campaign, member: Member, terrain: Terrain, { feet, reasons }: Speed): Walker {
  const daily = c.house.distance === 'daily';
  const snowshoes = daily || holds(c, member, 'snowshoes');
  const usual = daily
    ? dailyMph(c, groupOf(c, member), terrain)
    : c.house.speeds[snowshoes ? 'snowshoes' : 'foot'][terrain];
  return { member, snowshoes, feet, reasons, mph: (usual * feet) / member.speedFeet };
}

/** Hand-to-shoulder is for a party wholly on foot. */
export function formationOf(c: Campaign, g: Group): Group['formation'] {
  return g.formation === 'hand-to-shoulder' && membersOf(c, g).some((member) => member.seat && !member.away)
    ? 'loose'
    : g.formation;
}

export function walkersOn(c: Campaign, g: Group, terrain: Terrain): Walker[] {
  const walkers: Walker[] = [];
  for (const member of membersOf(c, g))
    if (!member.seat && isAble(c, member) && canWalk(c, member))
      walkers.push(walkerOn(c, member, terrain, speedOf(c, member)));
  // Between equal paces the shorter stride is the slower, and loses more to walking hand-to-shoulder.
  const slowest =
    formationOf(c, g) === 'hand-to-shoulder'
      ? best(walkers, (walker) => -walker.mph - walker.feet * 1e-9)
      : undefined;
  if (!slowest) return walkers;
  const shuffle = { feet: Math.max(0, slowest.feet - 5), reasons: [...slowest.reasons, 'hand-to-shoulder'] };
  return walkers.with(walkers.indexOf(slowest), walkerOn(c, slowest.member, terrain, shuffle));
}

export function carrierPace(c: Campaign, g: Group, carrier: Carrier, terrain: Terrain): CarrierSpeed {
  const speed = carrierSpeed(c, carrier, terrain);
  if (c.house.distance !== 'daily') return speed;
  const weather = c.house.dailyDistance.weather[weatherAt(c, c.now)];
  return { ...speed, mph: speed.mph && Math.max(speed.mph * weather, dailyMph(c, g, terrain)) };
}

function carriersOn(c: Campaign, g: Group, terrain: Terrain): CarrierSpeed[] {
  const speeds: CarrierSpeed[] = [];
  for (const of of carriersOnTrip(c, g)) speeds.push(carrierPace(c, g, carrierOf(c, of), terrain));
  return speeds;
}

/** Between equal paces, the first walker. */
function slowestOf(walkers: readonly Walker[], borne: readonly CarrierSpeed[]): Pace['slowest'] {
  let slowest: Pace['slowest'];
  for (const walker of walkers) if (!slowest || walker.mph < slowest.mph) slowest = walker;
  for (const speed of borne) if (!slowest || speed.mph < slowest.mph) slowest = speed;
  return slowest;
}

export function partyPace(c: Campaign, g: Group, terrain = terrainAhead(c, g)): Pace {
  const walkers = walkersOn(c, g, terrain);
  const borne = carriersOn(c, g, terrain);
  const anyoneLeads =
    walkers.length > 0 ||
    borne.some(({ carrier }) => carrier.driver) ||
    ableMembers(c, g).some((member) => member.seat);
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
