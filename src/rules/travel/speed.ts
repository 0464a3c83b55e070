import { carrierOf } from '../animals/carriers';
import { carrierSpeed } from '../animals/speed';
import type { Campaign } from '../state/campaign';
import { canWalk } from '../gear/load';
import { holds } from '../gear/stock';
import { ableMembers, isAble } from '../party/members';
import type { Member } from '../state/party';
import { best } from '../basics/sums';
import { weatherAt } from '../weather/sky';
import { fliersOf, isAloft, isGrounded } from './flight';
import { speedOf } from './stride';
import { dailyMph } from './daily';
import { STEPS_A_MILE, type Terrain } from '../state/travel';
import { terrainAhead, passageAhead } from '../map/whereabouts';
import type { CarrierSpeed, Carrier, Speed, Walker, Mover, Pace } from '../state/pace';
import { carriersOnTrip, membersOf } from '../party/roster';
import { groupOf, type Group } from '../state/group';
import { strongestBoon, amountOf } from '../party/boons';
import { passageMph } from '../map/passages';

function walkerOn(c: Campaign, member: Member, terrain: Terrain, { feet, reasons }: Speed): Walker {
  const daily = c.house.distance === 'daily';
  const snowshoes = daily || holds(c, member, 'snowshoes');
  const usual = daily
    ? dailyMph(c, groupOf(c, member), terrain)
    : c.house.speeds[snowshoes ? 'snowshoes' : 'foot'][terrain];
  const boon = strongestBoon(c, member, 'set-pace');
  if (boon)
    return { member, snowshoes, feet, reasons: [], mph: amountOf(boon, 'set-pace'), borneBy: boon.name };
  return {
    member,
    snowshoes,
    feet,
    reasons: isGrounded(c, member) ? ['grounded by the storm', ...reasons] : reasons,
    mph: (usual * feet) / member.speedFeet,
    borneBy: null,
  };
}

/** Hand-to-shoulder is for a party wholly on foot. */
export function formationOf(c: Campaign, g: Group): Group['formation'] {
  if (g.formation !== 'hand-to-shoulder') return g.formation;
  return isAloft(c, g) || membersOf(c, g).some((member) => member.seat && !member.away)
    ? 'loose'
    : g.formation;
}

/** Those with no seat, save for the `fliers`. */
export function walkersOn(c: Campaign, g: Group, terrain: Terrain, fliers = fliersOf(c, g)): Walker[] {
  const walkers: Walker[] = [];
  for (const member of membersOf(c, g))
    if (
      !member.seat &&
      isAble(c, member) &&
      canWalk(c, member) &&
      !fliers.some((one) => one.member === member)
    )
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
function slowestOf(walkers: readonly Mover[], borne: readonly CarrierSpeed[]): Mover | undefined {
  let slowest: Mover | undefined;
  for (const walker of walkers) if (!slowest || walker.mph < slowest.mph) slowest = walker;
  for (const speed of borne) if (!slowest || speed.mph < slowest.mph) slowest = speed;
  return slowest;
}

export function partyPace(c: Campaign, g: Group, terrain = terrainAhead(c, g)): Pace {
  const borne = carriersOn(c, g, terrain);
  let fliers = fliersOf(c, g);
  let walkers = walkersOn(c, g, terrain, fliers);
  const aloft = isAloft(c, g, fliers);
  // Loose dogs set no pace, so fliers with no other company walk with them.
  if (fliers.length && !aloft && !walkers.length && !borne.length)
    [walkers, fliers] = [walkersOn(c, g, terrain, []), []];
  const anyoneLeads =
    walkers.length + fliers.length > 0 ||
    borne.some(({ carrier }) => carrier.driver) ||
    ableMembers(c, g).some((member) => member.seat);
  const slowest = anyoneLeads ? slowestOf(aloft ? fliers : walkers, borne) : undefined;
  const mph = slowest?.mph ?? 0;
  // Rounded up, so that a pace such as 1/48 mph arrives on the minute and not one after.
  const stepsAMinute = Math.max(0, Math.ceil((mph * STEPS_A_MILE) / 60 - 1e-6));
  const atWalkingPace =
    (!!slowest && 'borneBy' in slowest && !slowest.borneBy) || mph <= c.house.speeds.snowshoes[terrain];
  return {
    terrain,
    mph,
    stepsAMinute,
    walkers,
    carriers: borne,
    fliers,
    aloft,
    passage: null,
    slowest,
    atWalkingPace,
  };
}

/** The pace of the next step, which on a passage owes nothing to the party. */
export function presentPace(c: Campaign, g: Group): Pace {
  const passage = passageAhead(g);
  if (!passage) return partyPace(c, g);
  const { stepsAMinute } = passage;
  return {
    terrain: terrainAhead(c, g),
    mph: passageMph(passage),
    stepsAMinute,
    walkers: [],
    carriers: [],
    fliers: [],
    aloft: false,
    passage,
    slowest: undefined,
    atWalkingPace: false,
  };
}

export function moverName(mover: Mover): string {
  return 'member' in mover ? mover.member.name : mover.carrier.of.name;
}

/** Whether the party would go faster but for fliers whom the weather has put on foot. */
export function isHeldByGrounded(c: Campaign, g: Group): boolean {
  if (!membersOf(c, g).some((member) => isGrounded(c, member))) return false;
  const { walkers, carriers, mph, passage } = presentPace(c, g);
  if (passage) return false;
  return [...walkers.filter(({ member }) => !isGrounded(c, member)), ...carriers].every(
    (one) => one.mph > mph,
  );
}
