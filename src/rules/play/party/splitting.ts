import { klona } from 'klona/json';
import { animalById, vehicleById } from '../../animals/stable';
import { LIMITS } from '../../basics/fields';
import { refuse } from '../../basics/refusal';
import { plainWords } from '../../basics/words';
import { sceneName } from '../../hazards/guard';
import { splitOff } from '../../party/groups';
import { memberById, travellers } from '../../party/members';
import { animalsOf, carriersOnTrip, membersOf } from '../../party/roster';
import type { Campaign } from '../../state/campaign';
import { type Group, playedGroups } from '../../state/group';
import { seatEveryone } from '../../travel/seating';
import { relieve } from './leaving';
import type { Table } from '../../state/table';
import { takeInHand } from '../time/standing-orders';
import { isEncounterWaiting, ENCOUNTER_WAITING } from '../../encounters/meeting';
import { keepingArrangement } from './arrangements';

export interface Going {
  name: string;
  members: readonly string[];
  /** One that is hitched to a vehicle which stays is taken out of harness. */
  animals: readonly string[];
  /** Each with its team. */
  vehicles: readonly string[];
}

/** Why nobody can leave or join a group just now. */
export function whyBusy(g: Group): string | null {
  if (g.search) return 'They are lost in the blizzard, and must be found first.';
  if (isEncounterWaiting(g)) return ENCOUNTER_WAITING;
  const scene = sceneName(g);
  return scene && `The ${scene} is not over. Finish it or call it off first.`;
}

export function hasRoomForGroup(c: Campaign): boolean {
  return playedGroups(c).length < LIMITS.groups;
}

export function whyNoSplit(c: Campaign, g: Group): string | null {
  if (!hasRoomForGroup(c)) return `There can be ${LIMITS.groups} groups at most. Join two first.`;
  return whyBusy(g) ?? (travellers(c, g).length < 2 ? 'It takes two to split up.' : null);
}

function isGroupName(c: Campaign, name: string, except?: Group): boolean {
  return c.groups.some((other) => other !== except && plainWords(other.name) === plainWords(name));
}

export function freeGroupName(c: Campaign, wanted: string): string {
  const plain = wanted.slice(0, LIMITS.characters - 2);
  let name = plain;
  for (let count = 2; isGroupName(c, name); count++) name = `${plain} ${count}`;
  return name;
}

export function checkGroupName(c: Campaign, name: string, except?: Group): void {
  if (isGroupName(c, name, except)) refuse('Another group has that name.', 'name');
}

function whoGoes(c: Campaign, g: Group, going: Omit<Going, 'name'>): { group: string }[] {
  const members = going.members.map((id) => memberById(c, id));
  const stabled = [
    ...going.animals.map((id) => animalById(c, id)),
    ...going.vehicles.map((id) => vehicleById(c, id)),
  ];
  const elsewhere =
    members.find((one) => one.group !== g.id || one.liesAt) ??
    stabled.find((one) => one.group !== g.id || one.leftAt !== null);
  if (elsewhere) refuse(`${elsewhere.name} is not with them.`);
  const stay = travellers(c, g).filter((member) => !members.includes(member));
  if (stay.length === travellers(c, g).length) refuse('Choose at least one living member to go.', 'members');
  if (!stay.length) refuse('That is everyone. Somebody has to stay for it to be a split.', 'members');
  const teams = animalsOf(c, g).filter(({ hitchedTo }) => going.vehicles.some((id) => id === hitchedTo));
  return [...members, ...stabled, ...teams];
}

/** Both start out in the same camp and the same rest, and each has its own from then on. */
function shareCamp(c: Campaign, g: Group, parted: Group): void {
  const { camp, rest, rota, navigator, story, passed } = g;
  const { eatRealFood, withoutWater, handling, formation, dailyRoll, region, doings, trail } = g;
  const habits = { eatRealFood, withoutWater, handling, formation, dailyRoll, region, doings, trail };
  Object.assign(parted, klona({ ...habits, camp, rest, rota, navigator, story, passed }));
  const [staying, going] = [travellers(c, g).length, travellers(c, parted).length];
  parted.camp.snowCaves = Math.floor((camp.snowCaves * going) / (staying + going));
  camp.snowCaves -= parted.camp.snowCaves;
  Object.assign(parted.camp.fire, { embers: 0, burning: false });
  for (const member of membersOf(c, parted)) relieve(g, member);
  for (const member of membersOf(c, g)) relieve(parted, member);
}

/** Nobody rides, pulls or is carried by what is now on the other side. A side whose seating is upset takes the best that it has. */
function untangle(c: Campaign, sides: readonly Group[]): void {
  const sideOf = new Map([...c.members, ...c.animals, ...c.vehicles].map(({ id, group }) => [id, group]));
  const upset = new Set<string | undefined>();
  for (const animal of sides.flatMap((g) => animalsOf(c, g)))
    if (animal.hitchedTo && sideOf.get(animal.hitchedTo) !== animal.group)
      Object.assign(animal, { hitchedTo: null, riding: false });
  for (const member of sides.flatMap((g) => membersOf(c, g))) {
    if (member.carriedBy && sideOf.get(member.carriedBy) !== member.group) member.carriedBy = null;
    if (!member.seat || sideOf.get(member.seat.on) === member.group) continue;
    upset.add(member.group);
    if (member.seat.driving) upset.add(sideOf.get(member.seat.on));
    member.seat = null;
  }
  for (const g of sides) if (upset.has(g.id) && carriersOnTrip(c, g).length) seatEveryone(c, g, 0);
}

/** At a place they give up the course too. Between places it is what says where they are. */
export function orderToStay(g: Group): void {
  g.order = 'stay';
  if (g.at !== null) g.journey = null;
}

/** Makes a group of those who go. `share` is given it while each still has the load that they had. */
export function partWays(
  c: Campaign,
  g: Group,
  table: Table,
  { name, ...going }: Going,
  share: (parted: Group) => void,
): Group {
  const why = whyNoSplit(c, g);
  if (why) refuse(why);
  checkGroupName(c, name);
  takeInHand(c, g, table);
  return keepingArrangement(c, g, () => {
    const parted = splitOff(c, g, name, whoGoes(c, g, going));
    shareCamp(c, g, parted);
    untangle(c, [g, parted]);
    share(parted);
    return parted;
  });
}
