import type { Campaign } from '../../../state/campaign';
import type { RollRecord } from '../../../basics/journal';
import { ableMembers, isConscious } from '../../../party/members';
import type { Member } from '../../../state/party';
import { best } from '../../../basics/sums';
import { counted, names, plural } from '../../../basics/words';
import { ROUND_SECONDS } from '../../../hazards/scene';
import { attemptDue, buried, digCheck, levelDue, smother, trapped } from './burial';
import { endAvalanche, leaveTheDead, tollOf } from './ending';
import type { Rescue } from '../../../state/hazards/avalanche';
import { refuse } from '../../../basics/refusal';
import type { Table } from '../../../state/table';
import { spend } from '../spend';
import type { Group } from '../../../state/group';
import { say } from '../../../basics/sentences';

const rule = 'avalanche.rescue';

/** How many times faster a search goes with voices to follow. */
const CALLING = 2;

export function minutesText(seconds: number): string {
  return seconds < 60 ? counted(seconds, 'second') : counted(seconds / 60, 'minute');
}

export function rescuers(c: Campaign, g: Group, rescue: Rescue): Member[] {
  return ableMembers(c, g).filter(({ id }) => !rescue.victims.some((victim) => victim.member === id));
}

/** The buried who cannot call out, the dead among them. */
export function silent(c: Campaign, rescue: Rescue): Member[] {
  return buried(c, rescue).flatMap(({ member }) => (isConscious(c, member) ? [] : [member]));
}

export function openSectors({ sectors }: Rescue): number[] {
  return sectors.flatMap(({ found }, index) => (found ? [] : [index]));
}

/** The chance that any one open sector holds somebody. */
export function sectorOdds(c: Campaign, rescue: Rescue): { holding: number; open: number } {
  return {
    holding: new Set(buried(c, rescue).map(({ victim }) => victim.sector)).size,
    open: openSectors(rescue).length,
  };
}

export interface Crew {
  sector: number;
  members: Member[];
  /** Work a second. */
  rate: number;
  /** Until it has been searched. */
  seconds: number;
}

export function sectorWork(c: Campaign): number {
  return c.house.hazards.rescue.sectorMinutes * 60 * CALLING;
}

/** Rescuers with no sector of their own go together to the one nearest done, which finds people soonest. */
export function crews(c: Campaign, g: Group, rescue: Rescue): Crew[] {
  const open = buried(c, rescue).length ? openSectors(rescue) : [];
  const dugAt = (sector: number): number => rescue.sectors[sector]?.dug ?? 0;
  const usual = best(open, dugAt);
  const free = rescuers(c, g, rescue);
  const pace = silent(c, rescue).length ? 1 : CALLING;
  return open.flatMap((sector) => {
    const members = free.filter(
      ({ id }) => (open.find((one) => one === rescue.orders[id]) ?? usual) === sector,
    );
    const rate = members.length * pace;
    const seconds = Math.max(1, Math.ceil((sectorWork(c) - dugAt(sector)) / rate));
    return rate ? [{ sector, members, rate, seconds }] : [];
  });
}

/** Seconds until a sector is done, a level falls due, or someone can try to get out. Infinity if nothing will. */
export function untilNews(c: Campaign, g: Group, rescue: Rescue): number {
  const { harsh, partlyMinutes } = c.house.hazards.burial;
  const dues = trapped(c, rescue).flatMap((one) => {
    if (one.victim.sector === null) return [partlyMinutes * 60];
    if (one.member.dead) return [];
    const due = attemptDue(c, rescue.seconds);
    return [levelDue(c, one.victim.levels + 1), !harsh && digCheck(c, one, due) ? due : Infinity];
  });
  const waits = [
    ...dues.map((due) => due - rescue.seconds),
    ...crews(c, g, rescue).map((crew) => crew.seconds),
  ];
  return Math.max(1, Math.min(...waits));
}

export function free(rescue: Rescue, member: Member, how: string): void {
  rescue.victims = rescue.victims.filter((victim) => victim.member !== member.id);
  tollOf(rescue, member).fate = rescue.seconds ? `${how} after ${minutesText(rescue.seconds)}` : how;
}

/** Ends the scene once nobody is in the snow, or only the dead with nobody to dig for them. */
export function settleRescue(c: Campaign, g: Group, table: Table, rescue: Rescue): void {
  if (trapped(c, rescue).length && untilNews(c, g, rescue) < Infinity) return;
  rescue.victims = trapped(c, rescue).map(({ victim }) => victim);
  leaveTheDead(c, g, rescue);
  endAvalanche(c, g, table, rescue);
}

function search(c: Campaign, table: Table, rescue: Rescue, crew: Crew, seconds: number): void {
  const sector = rescue.sectors[crew.sector] ?? refuse('There is no such sector.');
  sector.dug += crew.rate * seconds;
  if (seconds < crew.seconds) return;
  const found = buried(c, rescue).flatMap(({ victim, member }) =>
    victim.sector === crew.sector ? [member] : [],
  );
  sector.found = found.map((member) => member.name);
  for (const member of found) free(rescue, member, 'was dug out');
  // Whoever was left out of the trip has no sector to come back to.
  rescue.victims = rescue.victims.filter((victim) => victim.sector !== crew.sector);
  table.tell?.({
    kind: 'hazard',
    rule,
    who: [...found, ...crew.members],
    details: [`Searched by ${names(crew.members)}.`],
    to: 'all',
    weight: found.length ? 'notable' : 'routine',
    text: found.length
      ? say`${found} ${plural(found.length, 'is', 'are')} dug out of sector ${crew.sector + 1}.`
      : `Sector ${crew.sector + 1} is empty.`,
  });
}

/** Within one second the air runs short first, and then the spades break through. */
function passSeconds(c: Campaign, g: Group, table: Table, rescue: Rescue, seconds: number): void {
  const working = crews(c, g, rescue);
  spend(c, g, table, Math.floor((rescue.seconds + seconds) / 60) - Math.floor(rescue.seconds / 60));
  rescue.seconds += seconds;
  for (const one of buried(c, rescue)) smother(c, table, one, rescue.seconds);
  for (const crew of working) search(c, table, rescue, crew, seconds);
  for (const { victim, member } of trapped(c, rescue)) {
    if (victim.sector !== null || rescue.seconds < c.house.hazards.burial.partlyMinutes * 60) continue;
    free(rescue, member, 'worked free');
    table.tell?.({
      kind: 'hazard',
      rule: 'avalanche.burial',
      who: [member],
      to: 'all',
      weight: 'notable',
      text: say`${member} works free.`,
    });
  }
}

type Attempts = Map<Member, { count: number; last: RollRecord }>;

/** True if anyone got out. */
function attempt(c: Campaign, table: Table, rescue: Rescue, attempts: Attempts): boolean {
  const results = table.test(buried(c, rescue).flatMap((one) => digCheck(c, one, rescue.seconds) ?? []));
  for (const { asked, passed, record } of results) {
    attempts.set(asked.who, { count: (attempts.get(asked.who)?.count ?? 0) + 1, last: record });
    if (passed) free(rescue, asked.who, 'clawed out');
  }
  return results.some(({ passed }) => passed);
}

/**
 * Runs the rescue up to its next news, or for `most` seconds. Where the buried try every round, the journal
 * gets one entry for each of them, with their last roll.
 */
export function dig(c: Campaign, g: Group, table: Table, rescue: Rescue, most = Infinity): void {
  const wait = untilNews(c, g, rescue);
  const end = rescue.seconds + (wait < Infinity ? Math.min(wait, most) : 0);
  const attempts: Attempts = new Map();
  while (rescue.seconds < end) {
    const due = attemptDue(c, rescue.seconds);
    passSeconds(c, g, table, rescue, Math.min(due, end) - rescue.seconds);
    if (rescue.seconds === due && attempt(c, table, rescue, attempts)) break;
  }
  for (const [member, { count, last }] of attempts) {
    const tries = count > 1 ? ` in ${minutesText(count * ROUND_SECONDS)} of trying` : '';
    const text = say`${member} ${last.passed ? 'claws out of the snow' : 'cannot dig out'}${tries}.`;
    table.tell?.({ kind: 'hazard', rule: 'avalanche.burial', who: [member], rolls: [last], to: 'all', text });
  }
  settleRescue(c, g, table, rescue);
}
