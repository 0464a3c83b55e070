import type { Campaign } from '../campaign';
import { countHeld, holds } from '../gear/stock';
import { bands } from '../party/bands';
import { amountOf, bandBoons, coldBoon, type Band } from '../party/boons';
import type { Member } from '../party/schema';
import { sum } from '../sums';
import type { Activity } from '../time/schema';
import { inTown, placeHere } from '../travel/whereabouts';
import { SHELTER_KINDS, type Shelter } from './schema';
import { worksOutside } from './jobs';

export const SLEEPS = 2;
const BEST_FIRST = SHELTER_KINDS.toReversed();

export interface Berth {
  member: Member;
  shelter: Shelter;
  bedroll: boolean;
}

/** How many each kind of shelter can take. The lost have only what they carry. */
export function shelterRoom(c: Campaign, band: Band, pitched: boolean): Partial<Record<Shelter, number>> {
  if (inTown(c)) return { town: Infinity };
  const room: Partial<Record<Shelter, number>> = {
    open: Infinity,
    magic: sum(bandBoons(c, band, 'shelter'), (boon) => amountOf(boon, 'shelter')),
  };
  if (!pitched) return room;
  room['canvas-tent'] = SLEEPS * countHeld(c, band.holders, 'canvas-tent');
  room['fur-tent'] = SLEEPS * countHeld(c, band.holders, 'fur-tent');
  if (band.lost) return room;
  room['snow-cave'] = SLEEPS * c.camp.snowCaves;
  room[c.camp.site] = room[placeHere(c)?.shelter ?? 'open'] = Infinity;
  if (c.camp.windbreak) room.windbreak = Infinity;
  return room;
}

function bandBerths(c: Campaign, band: Band, pitched: boolean): Berth[] {
  const room = shelterRoom(c, band, pitched);
  const berths = band.members.map((member): Berth => ({
    member,
    shelter: 'open',
    bedroll: pitched && holds(c, member, 'bedroll'),
  }));
  let spareBedrolls = pitched
    ? countHeld(c, band.holders, 'bedroll') - berths.filter((berth) => berth.bedroll).length
    : 0;

  function settle(berth: Berth, shelter: Shelter | null | undefined): boolean {
    const free = shelter ? (room[shelter] ?? 0) : 0;
    if (!shelter || free < 1) return false;
    room[shelter] = free - 1;
    berth.shelter = shelter;
    return true;
  }

  // Those whom the cold can hurt are served first, once the DM's own choices are.
  const queue = berths.toSorted((a, b) => Number(!!coldBoon(c, a.member)) - Number(!!coldBoon(c, b.member)));
  for (const berth of queue.filter((one) => !settle(one, one.member.sleepsIn))) {
    settle(
      berth,
      BEST_FIRST.find((shelter) => (room[shelter] ?? 0) >= 1),
    );
  }
  for (const berth of queue) if (!berth.bedroll && spareBedrolls-- > 0) berth.bedroll = true;
  return berths;
}

/** Where each living member of the trip shelters. Anyone on the move, out on a job or in the water has none. */
export function berths(c: Campaign, activity: Activity): Berth[] {
  const outside = (member: Member): Berth => ({ member, shelter: 'open', bedroll: false });
  if (activity === 'travel') return bands(c).flatMap((band) => band.members.map(outside));
  return bands(c)
    .flatMap((band) => bandBerths(c, band, c.camp.pitched))
    .map((berth) => (isOutOfCamp(c, berth.member, activity) ? outside(berth.member) : berth));
}

export function isOutOfCamp(c: Campaign, member: Member, activity: Activity): boolean {
  return !!member.soaking?.inWater || (activity === 'jobs' && worksOutside(c, member));
}

/** The newest choice wins: if it fills the shelter, an earlier choice of it gives way. */
export function chooseShelter(c: Campaign, member: Member, shelter: Shelter | null): void {
  member.sleepsIn = shelter;
  const band = bands(c).find(({ members }) => members.includes(member));
  if (!shelter || !band) return;
  const others = band.members.filter((other) => other !== member && other.sleepsIn === shelter);
  for (const other of others.slice(Math.max(0, (shelterRoom(c, band, true)[shelter] ?? 0) - 1)))
    other.sleepsIn = null;
}
