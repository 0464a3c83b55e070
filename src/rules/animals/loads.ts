import type { Campaign } from '../state/campaign';
import { addItem } from '../gear/items';
import { burdenOf } from '../gear/load';
import type { Owner } from '../gear/owners';
import type { Ware } from '../state/gear';
import { isConscious, travellers } from '../party/members';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import { basePlace } from '../map/whereabouts';
import { carriers } from './carriers';
import { DIETS, eaterOf, isFeed } from './feed';
import type { Animal } from '../state/animals';
import type { Group } from '../state/group';

/** Somewhere that goods can be put, and what more it takes without slowing. */
export interface Room {
  id: string;
  name: string;
  onFoot: boolean;
  pounds: number;
  cubicFeet: number;
  /** What more a team drags by straining, beyond `pounds`. */
  strainPounds: number;
  /** The animals that draw or bear it. */
  team: readonly Animal[];
}

export function walkerRoom(c: Campaign, member: Member): Room {
  const { capacity, pounds } = burdenOf(c, member);
  const { id, name } = member;
  return {
    id,
    name,
    onFoot: true,
    pounds: capacity - pounds,
    cubicFeet: Infinity,
    strainPounds: 0,
    team: [],
  };
}

/** Vehicles, mounts and walkers. A rider's pack weighs on whatever they ride, so riders are not listed. */
export function rooms(c: Campaign, g: Group): Room[] {
  const borne = carriers(c, g)
    .filter(({ pulling }) => pulling.length)
    .map(({ of: { id, name }, pounds, limit, most, cubicFeet, room, pulling }) => ({
      id,
      name,
      onFoot: false,
      pounds: limit - pounds,
      cubicFeet: room - cubicFeet,
      strainPounds: most - limit,
      team: pulling,
    }));
  const walkers = travellers(c, g).filter(
    (member) => isConscious(c, member) && (!member.seat || !borne.length),
  );
  return [...borne, ...walkers.map((member) => walkerRoom(c, member))];
}

/** The lower, the better that room suits a load. */
function rankOf(room: Room, pounds: number, cubicFeet: number): number {
  if (room.pounds >= pounds) return !room.onFoot && room.cubicFeet >= cubicFeet ? 0 : 1;
  // One team that is straining already can take more at no further cost in speed.
  return room.pounds < 0 && room.pounds + room.strainPounds >= pounds ? 2 : 3;
}

/** Of those that suit it best, the first with the most to spare. */
function roomFor(all: readonly Room[], pounds: number, cubicFeet: number): Room | undefined {
  let chosen: Room | undefined;
  let [bestRank, mostSpare] = [Infinity, 0];
  for (const room of all) {
    const rank = rankOf(room, pounds, cubicFeet);
    const spare = room.pounds + (rank > 1 ? room.strainPounds : 0);
    if (rank > bestRank || (rank === bestRank && spare <= mostSpare)) continue;
    chosen = room;
    bestRank = rank;
    mostSpare = spare;
  }
  return chosen;
}

/** How many of its animals live on this ware. */
export function mouthsFor({ team }: Room, { countsAs }: Ware): number {
  return sum(team, (animal) => Number(DIETS[eaterOf(animal)].own.some((use) => countsAs.includes(use))));
}

/** Each team's part of its own feed, as far as it has room, so that none starves if it is parted from the rest. */
function feedShares(all: readonly Room[], ware: Ware, count: number): [Room, number][] {
  const teams = all.length > 1 && isFeed(ware) ? all.filter((room) => mouthsFor(room, ware)) : [];
  if (teams.length < 2) return [];
  const mouths = sum(teams, (room) => mouthsFor(room, ware));
  const fitting = (room: number, each: number | null): number => (each ? room / each : Infinity);
  return teams.map((room) => {
    const due = (count * mouthsFor(room, ware)) / mouths;
    const most = Math.min(fitting(room.pounds, ware.pounds), fitting(room.cubicFeet, ware.cubicFeet));
    return [room, Math.floor(Math.min(due, most))];
  });
}

/**
 * Shares goods out between `all`, a little at a time, and takes the space from them. Gives the count for each holder.
 * Unless it may `overload` them, it stops where nobody has room.
 */
export function allot(all: readonly Room[], ware: Ware, count: number, overload = true): Map<string, number> {
  const shares = new Map<string, number>();
  let lot = Math.ceil(count / 200);
  let left = count;
  function put(room: Room, part: number): void {
    left -= part;
    room.pounds -= part * ware.pounds;
    room.cubicFeet -= part * (ware.cubicFeet ?? 0);
    shares.set(room.id, (shares.get(room.id) ?? 0) + part);
  }
  for (const [room, part] of feedShares(all, ware, count)) if (part > 0) put(room, part);
  while (left > 0) {
    const part = Math.min(lot, left);
    const room = roomFor(all, part * ware.pounds, part * (ware.cubicFeet ?? 0));
    if (!room || (!overload && part * ware.pounds > Math.max(0, room.pounds))) {
      if (lot === 1) break;
      lot = Math.ceil(lot / 2);
      continue;
    }
    put(room, part);
  }
  return shares;
}

/** Puts goods where the party can best carry them; with nobody to carry anything, in a cache. Gives the count for each holder. */
export function stow(
  c: Campaign,
  g: Group,
  ware: Ware,
  count: number,
  all = rooms(c, g),
  owner: Owner = null,
): Map<string, number> {
  const cache = basePlace(g) ?? '';
  const shares = all.length ? allot(all, ware, count) : new Map([[cache, count]]);
  for (const [holder, share] of shares) addItem(c, holder, ware, share, owner);
  return shares;
}
