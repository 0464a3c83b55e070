import type { Campaign } from '../state/campaign';
import { countHeld, holds } from '../gear/stock';
import { bandOf } from '../party/bands';
import { amountOf, bandBoons, coldBoon } from '../party/boons';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import type { Activity } from '../state/doings';
import { inTown, placeHere, passageUnderWay } from '../map/whereabouts';
import { SHELTER_KINDS, SHELTER_NAMES, type Shelter } from '../state/camp';
import { worksOutside } from './jobs';
import type { Band, Berth, Spot } from '../state/conditions';
import { groupOf, type Group } from '../state/group';
import { isConscious } from '../party/members';

export const SLEEPS = 2;

/** Its keys run from the best shelter to the worst. */
type Room = Record<Shelter, number>;
const NO_ROOM = Object.fromEntries(SHELTER_KINDS.toReversed().map((shelter) => [shelter, 0])) as Room;

/** A sheltered passage counts as a building, but is not called one. */
export function shelterName(g: Group, shelter: Shelter): string {
  return shelter === 'building' && passageUnderWay(g) ? 'Under cover' : SHELTER_NAMES[shelter];
}

/** How many each kind of shelter can take.  */
export function shelterRoom(c: Campaign, g: Group, band: Band, pitched: boolean): Room {
  const room = { ...NO_ROOM };
  if (inTown(c, g)) room.town = Infinity;
  else if (passageUnderWay(g)?.sheltered) room.building = Infinity;
  if (room.town || room.building) return room;
  room.open = Infinity;
  room.magic = sum(bandBoons(c, band, 'shelter'), (boon) => amountOf(boon, 'shelter'));
  if (!pitched) return room;
  room['canvas-tent'] = SLEEPS * countHeld(c, band.holders, 'canvas-tent');
  room['fur-tent'] = SLEEPS * countHeld(c, band.holders, 'fur-tent');

  if (passageUnderWay(g)) return room;

  room['snow-cave'] = SLEEPS * g.camp.snowCaves;
  room[g.camp.site] = room[placeHere(c, g)?.shelter ?? 'open'] = Infinity;
  if (g.camp.windbreak) room.windbreak = Infinity;
  return room;
}

/** Those whom the cold can hurt are served first. */
function queueOf(c: Campaign, berths: Berth[]): Berth[] {
  if (!c.boons.length) return berths;
  const queue = berths.filter(({ member }) => !coldBoon(c, member));
  for (const berth of berths) if (!queue.includes(berth)) queue.push(berth);
  return queue;
}

/** The DM's own choices come first, and then each takes the best that is left. */
function giveShelter(queue: readonly Berth[], room: Room): void {
  const waiting: Berth[] = [];
  for (const berth of queue) {
    const { sleepsIn } = berth.member;
    const free = (sleepsIn && room[sleepsIn]) || 0;
    if (sleepsIn && free >= 1) {
      room[sleepsIn] = free - 1;
      berth.shelter = sleepsIn;
    } else waiting.push(berth);
  }
  let next = 0;
  let shelter: Shelter;
  for (shelter in room) {
    for (let free = room[shelter]; free >= 1; free--) {
      const berth = waiting[next++];
      if (!berth) return;
      berth.shelter = shelter;
    }
  }
}

export function bandBerths(c: Campaign, g: Group, band: Band, pitched: boolean): Spot[] {
  const berths = band.members.map((member) => outside(c, member));
  const queue = queueOf(c, berths);
  giveShelter(queue, shelterRoom(c, g, band, pitched));
  if (!pitched) return berths;
  let spareBedrolls = countHeld(c, band.holders, 'bedroll');
  // Whose bedroll is whose matters only when there are too few.
  if (spareBedrolls < berths.length) {
    for (const berth of berths) berth.bedroll = holds(c, berth.member, 'bedroll');
    spareBedrolls -= berths.filter((berth) => berth.bedroll).length;
  }
  for (const berth of queue) if (!berth.bedroll && spareBedrolls-- > 0) berth.bedroll = true;
  return berths;
}

export function outside(c: Campaign, member: Member, shelter: Shelter = 'open'): Spot {
  return { member, shelter, bedroll: false, active: isConscious(c, member), byFire: false, warming: null };
}

/** Puts in the open anyone on the move, out on a job, in the water or in the snow. Gives those who are left in camp. */
export function turnOut(c: Campaign, g: Group, activity: Activity, spots: readonly Spot[]): Spot[] {
  const inCamp: Spot[] = [];
  for (const spot of spots) {
    if (activity !== 'travel' && !isOutOfCamp(c, g, spot.member, activity)) inCamp.push(spot);
    else {
      spot.shelter = 'open';
      spot.bedroll = false;
    }
  }
  return inCamp;
}

/** Where each living member of the group shelters. */
export function berths(c: Campaign, g: Group, activity: Activity): Spot[] {
  const spots = bandBerths(c, g, bandOf(c, g), g.camp.pitched);
  turnOut(c, g, activity, spots);
  return spots;
}

function isOutOfCamp(c: Campaign, g: Group, member: Member, activity: Activity): boolean {
  const { scene } = g.hazards;
  const inSnow = scene?.kind === 'rescue' && scene.victims.some((victim) => victim.member === member.id);
  return inSnow || !!member.soaking?.inWater || (activity === 'jobs' && worksOutside(c, member));
}

/** The newest choice wins: if it fills the shelter, an earlier choice of it gives way. */
export function chooseShelter(c: Campaign, member: Member, shelter: Shelter | null): void {
  const g = groupOf(c, member);
  member.sleepsIn = shelter;
  if (!shelter) return;
  const band = bandOf(c, g);
  const others = band.members.filter((other) => other !== member && other.sleepsIn === shelter);
  for (const other of others.slice(Math.max(0, shelterRoom(c, g, band, true)[shelter] - 1)))
    other.sleepsIn = null;
}
