import { klona } from 'klona/json';
import { carrierOf } from '../../animals/carriers';
import { hitch, LARGEST_TEAM, teamOf } from '../../animals/stable';
import { canWalk } from '../../gear/load';
import { bandOf } from '../../party/bands';
import { travellers } from '../../party/members';
import { animalsOnTrip, carriersOnTrip, membersOf, vehiclesOf } from '../../party/roster';
import type { Arrangement } from '../../state/arrangement';
import type { Campaign } from '../../state/campaign';
import { worthOf } from '../../state/coins';
import type { Group } from '../../state/group';
import type { Member } from '../../state/party';
import { presentSpeed, seatEveryone } from '../../travel/seating';
import { packingUpset, repack } from './repacking';

function seatsOf(c: Campaign, g: Group): Arrangement['seats'] {
  return membersOf(c, g).map(({ id, seat, carriedBy }) => ({ id, seat: klona(seat), carriedBy }));
}

function harnessOf(c: Campaign, g: Group): Arrangement['harness'] {
  return animalsOnTrip(c, g).map(({ id, hitchedTo, riding }) => ({ id, hitchedTo, riding }));
}

/** Runs `split`, which gives the group that it makes, and remembers how `g` was arranged before. */
export function keepingArrangement(c: Campaign, g: Group, split: () => Group): Group {
  const [{ items }, { holders }] = [c, bandOf(c, g)];
  const before = {
    at: c.now,
    carriers: carriersOnTrip(c, g).map(({ id }) => id),
    seats: seatsOf(c, g),
    harness: harnessOf(c, g).filter(({ hitchedTo }) => hitchedTo),
    ...klona({ purse: g.purse, rota: g.rota, order: g.order }),
  };
  const parted = split();
  c.arrangements = [
    ...c.arrangements,
    { ...before, group: parted.id, packing: packingUpset(c, items, holders) },
  ];
  return parted;
}

/** Whoever has come down with something since is given no duty and no load. */
function isFit(c: Campaign, was: Arrangement, member: Member): boolean {
  return was.at === c.now || canWalk(c, member);
}

/** Any who have taken an old hand's place give way, to a spare seat or on foot. */
function makeWay(c: Campaign, g: Group, reseated: readonly Member[]): void {
  for (const member of membersOf(c, g).filter((one) => !reseated.includes(one))) {
    const of = carriersOnTrip(c, g).find(({ id }) => id === member.seat?.on);
    const oldHands = reseated.filter(({ seat }) => of && seat?.on === of.id);
    if (!of || !oldHands.length) continue;
    const { driver, passengers, seats } = carrierOf(c, of);
    if (passengers.length + Number(!!driver) > seats) member.seat = null;
    else if (oldHands.some(({ seat }) => seat?.driving)) member.seat = { on: of.id, driving: false };
  }
}

/** One who rides something that has been got since stays on it. */
function reseat(c: Campaign, g: Group, was: Arrangement): void {
  const { holders } = bandOf(c, g);
  const isNew = (id: string): boolean =>
    !was.carriers.includes(id) && !was.harness.some((one) => one.id === id);
  const reseated = membersOf(c, g).filter((member) => {
    const old = was.seats.find(({ id }) => id === member.id);
    if (!old || (member.seat && isNew(member.seat.on))) return false;
    if (membersOf(c, g).some(({ id }) => id === old.carriedBy)) member.carriedBy ??= old.carriedBy;
    if (member.away || !isFit(c, was, member) || (old.seat && !holders.includes(old.seat.on))) return false;
    member.seat = klona(old.seat);
    return true;
  });
  makeWay(c, g, reseated);
}

function rehitch(c: Campaign, g: Group, was: Arrangement): void {
  const strays = animalsOnTrip(c, g).flatMap((animal) => {
    const old = was.harness.find(({ id }) => id === animal.id);
    const vehicle = vehiclesOf(c, g).find(({ id, leftAt }) => id === old?.hitchedTo && leftAt === null);
    return old && vehicle && animal.hitchedTo !== vehicle.id ? { animal, vehicle, riding: old.riding } : [];
  });
  for (const { animal } of strays) hitch(c, animal, null);
  for (const { animal, vehicle, riding } of strays) {
    if (teamOf(c, vehicle).length < LARGEST_TEAM) hitch(c, animal, vehicle);
    animal.riding = riding && was.at === c.now;
  }
}

/** Gives a way to take back any change of seats, harness and packing. */
function wayBack(c: Campaign, g: Group): () => void {
  const [{ items }, seats, harness] = [c, seatsOf(c, g), harnessOf(c, g)];
  return () => {
    c.items = items;
    membersOf(c, g).forEach((member, index) => Object.assign(member, seats[index]));
    animalsOnTrip(c, g).forEach((animal, index) => Object.assign(animal, harness[index]));
  };
}

/** Walkers climb aboard where that makes the whole group faster. */
export function offerSeats(c: Campaign, g: Group): void {
  if (!carriersOnTrip(c, g).length || travellers(c, g).every(({ seat }) => seat)) return;
  const [speed, takeBack] = [presentSpeed(c, g), wayBack(c, g)];
  seatEveryone(c, g, 0);
  if (presentSpeed(c, g) <= speed) takeBack();
}

/** Those who have joined again go back to their old ways, unless those would now slow them. */
export function arrangeAsBefore(c: Campaign, g: Group, was: Arrangement): void {
  if (worthOf(g.purse) === worthOf(was.purse)) g.purse = { ...was.purse };
  const isHere = (watcher: string | null): boolean =>
    !watcher || membersOf(c, g).some(({ id }) => id === watcher);
  const rota = was.rota?.filter((watcher) => was.at === c.now || isHere(watcher));
  g.rota = rota?.length ? rota : null;

  const [speed, takeBack] = [presentSpeed(c, g), wayBack(c, g)];
  const { holders } = bandOf(c, g);
  const unfit = membersOf(c, g).flatMap((member) => (isFit(c, was, member) ? [] : member.id));
  reseat(c, g, was);
  repack(
    c,
    was.packing,
    holders,
    holders.filter((id) => !unfit.includes(id)),
  );
  rehitch(c, g, was);
  if (was.at === c.now) return;
  offerSeats(c, g);
  if (presentSpeed(c, g) >= speed) return;
  takeBack();
  offerSeats(c, g);
}
