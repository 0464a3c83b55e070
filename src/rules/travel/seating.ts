import type { Campaign } from '../state/campaign';
import { CRUMB } from '../gear/items';
import { canWalk } from '../gear/load';
import { ableMembers } from '../party/members';
import type { Member } from '../state/party';
import { least, sum } from '../basics/sums';
import { flightOf } from './flight';
import { carrierPace, walkersOn } from './speed';
import { carrierOf, carriers, isCrowded, isUnqualified, PASSENGER_CUBIC_FEET } from '../animals/carriers';
import { walkerRoom } from '../animals/loads';
import { isAnimal } from '../state/animals';
import { carrierSpeed } from '../animals/speed';
import { teamOf } from '../animals/stable';
import type { Carrier } from '../state/pace';
import { membersOf } from '../party/roster';
import type { Group } from '../state/group';

/** A seating is judged over tundra, and between equals by road. */
const GROUNDS = [
  { terrain: 'tundra', weight: 1 },
  { terrain: 'road', weight: 0.01 },
] as const;

/** What one carrier, or all the walkers, add to a seating. Trying a seat works out only the parts that it changes. */
interface Part {
  /** On each of the grounds: as it is, and once it strains. */
  mph: number[];
  strainedMph: number[];
  sparePounds: number;
  /** What more it drags by straining. */
  strainPounds: number;
  /** Riders for whom it has no seat. */
  extraRiders: number;
  /** Each outranks those after it. */
  faults: number[];
}

function extraRiders({ driver, passengers, seats }: Carrier): number {
  return Math.max(0, passengers.length + Number(!!driver) - seats);
}

function carrierPart(c: Campaign, g: Group, carrier: Carrier): Part {
  const { of, driver, passengers, pounds, limit, most } = carrier;
  const mph = GROUNDS.map(({ terrain }) => carrierPace(c, g, carrier, terrain).mph);
  const straining = { ...carrier, pounds: most };
  const strainedMph = GROUNDS.map(
    ({ terrain }, i) =>
      ((mph[i] ?? 0) * carrierSpeed(c, straining, terrain).mph) /
      (carrierSpeed(c, carrier, terrain).mph || Infinity),
  );
  return {
    mph,
    strainedMph,
    sparePounds: Math.max(0, limit - pounds),
    strainPounds: Math.max(0, most - Math.max(limit, pounds)),
    extraRiders: extraRiders(carrier),
    faults: [
      Math.max(0, pounds - most),
      Number(!driver && (passengers.length > 0 || !isAnimal(of))),
      Math.max(0, pounds - limit),
      Number(isUnqualified(carrier)) + Number(isCrowded(carrier)),
      (pounds / (limit || 1)) ** 2 + passengers.length / PASSENGER_CUBIC_FEET,
    ],
  };
}

function walkersPart(c: Campaign, g: Group, members: readonly Member[]): Part {
  const mph = GROUNDS.map(({ terrain }) => least(walkersOn(c, g, terrain), (walker) => walker.mph));
  const walking = ableMembers(c, g).filter((member) => !member.seat);
  return {
    mph,
    strainedMph: mph,
    sparePounds: sum(walking, (member) => Math.max(0, walkerRoom(c, member).pounds)),
    strainPounds: 0,
    extraRiders: 0,
    faults: [0, members.filter((member) => !member.seat && !flightOf(c, member)).length, 0, 0, 0],
  };
}

/** The pace at which `over` pounds that fit nowhere are dragged, by the teams that are fastest as they strain. */
function strainingMph(parts: readonly Part[], ground: number, over: number): number {
  let mph = Infinity;
  for (let left = over; left > CRUMB && mph > 0;) {
    let [next, pounds] = [0, 0];
    for (const { strainedMph, strainPounds } of parts) {
      const own = strainedMph[ground] ?? 0;
      if (own >= mph || own < next) continue;
      pounds = own > next ? strainPounds : pounds + strainPounds;
      next = own;
    }
    mph = next;
    left -= pounds;
  }
  return mph;
}

/** For a party with `cargo` pounds more to carry. Lower is better, and each term outranks those after it. */
function demerits(parts: readonly Part[], cargo: number, extras: number): number[] {
  const faults = [0, 0, 0, 0, 0];
  const slowest = GROUNDS.map(() => Infinity);
  let [over, extra] = [cargo, -extras];
  for (const part of parts) {
    over -= part.sparePounds;
    extra += part.extraRiders;
    for (let i = 0; i < faults.length; i++) faults[i] = (faults[i] ?? 0) + (part.faults[i] ?? 0);
    for (let i = 0; i < slowest.length; i++) slowest[i] = Math.min(slowest[i] ?? 0, part.mph[i] ?? 0);
  }
  const speeds = GROUNDS.map(
    ({ weight }, i) => weight * Math.min(slowest[i] ?? 0, strainingMph(parts, i, over)),
  );
  return [Math.max(0, extra), -sum(speeds, (mph) => (mph === Infinity ? 0 : mph)), ...faults];
}

function isBetter(one: number[], other: number[]): boolean {
  const index = one.findIndex((term, i) => Math.abs(term - (other[i] ?? 0)) > 1e-9);
  return index >= 0 && (one[index] ?? 0) < (other[index] ?? 0);
}

function carriersAtHand(c: Campaign, g: Group): Carrier[] {
  return carriers(c, g);
}

function membersAtHand(c: Campaign, g: Group): Member[] {
  return membersOf(c, g).filter((member) => !member.away);
}

/** A figure by which to compare arrangements: higher is faster. */
export function presentSpeed(c: Campaign, g: Group): number {
  const borne = carriersAtHand(c, g).map((carrier) => carrierPart(c, g, carrier));
  const [, slowness = 0] = demerits([walkersPart(c, g, membersAtHand(c, g)), ...borne], 0, 0);
  return -slowness;
}

type Seat = Member['seat'];

/**
 * Tries each member in every other's seat and every free one, keeping what helps, until nothing does.
 * No more ride as extra load than the DM had put there.
 */
export function seatEveryone(c: Campaign, g: Group, cargo: number): void {
  const [members, all] = [membersAtHand(c, g), carriersAtHand(c, g)];
  const extras = sum(all, extraRiders);
  const seats = all.flatMap(({ of, seats: count }) =>
    Array.from({ length: count + extras }, (_, i): Seat => ({ on: of.id, driving: i === 0 })),
  );
  const indexOn = new Map(all.map(({ of }, i) => [of.id, i + 1]));
  const workOut = [
    (): Part => walkersPart(c, g, members),
    ...all.map(({ of }) => {
      // A sled is worked out thousands of times, so it is given only its own team to look through.
      const alone = { ...c, animals: isAnimal(of) ? [of] : teamOf(c, of) };
      return (): Part => carrierPart(c, g, carrierOf(alone, of));
    }),
  ];
  // Whoever cannot walk weighs on a bearer, who may be in any seat.
  const lame = members.filter((member) => !canWalk(c, member));
  const anyCarried = (): boolean => lame.some((member) => !member.seat);
  const partOf = (seat: Seat): number => (seat && indexOn.get(seat.on)) ?? 0;

  for (const member of members) member.seat = null;
  let parts = workOut.map((work) => work());
  let top = demerits(parts, cargo, extras);

  function trySeat(member: Member, seat: Seat): boolean {
    const [old, sitter] = [member.seat, seat && members.find((other) => other.seat === seat)];
    // A swap with someone earlier in the list has been tried from their side.
    if (seat === old || (old && sitter && members.indexOf(sitter) < members.indexOf(member))) return false;
    const wasCarried = anyCarried();
    if (sitter) sitter.seat = old;
    member.seat = seat;
    const changed = wasCarried || anyCarried() ? [0, ...members.map((one) => partOf(one.seat))] : [];
    const tried = parts.slice();
    for (const i of new Set([partOf(old), partOf(seat), ...changed])) tried[i] = (workOut[i] as () => Part)();
    const score = demerits(tried, cargo, extras);
    if (isBetter(score, top)) {
      [parts, top] = [tried, score];
      return true;
    }
    if (sitter) sitter.seat = seat;
    member.seat = old;
    return false;
  }

  for (let improved = true; improved;) {
    improved = false;
    for (const member of members)
      for (const seat of [...seats, null]) if (trySeat(member, seat)) improved = true;
  }
}
