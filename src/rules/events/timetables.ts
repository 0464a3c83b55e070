import { LIMITS } from '../basics/fields';
import { say, type Words } from '../basics/sentences';
import { publicName } from '../map/position';
import type { Campaign } from '../state/campaign';
import type { Site, Timetable, Visit } from '../state/events';
import { type Group, groupsAt, partyWord, playedGroups } from '../state/group';
import type { Place } from '../state/map';
import { stopClock, type Table, aboutOf, speakingOf } from '../state/table';
import type { TimedRule } from '../state/timed-rule';
import { placeOf } from './dates';
import type { Happening } from '../basics/journal';
import { midSentence } from '../basics/words';

export interface Call {
  mover: Timetable;
  visit: Visit;
}

interface Board {
  /** Every moment at which something arrives or leaves, in order. */
  moments: number[];
  byMoment: Map<number, Call[]>;
  byPlace: Map<string | null, Call[]>;
}

const boards = new WeakMap<Campaign['timetables'], Board>();

export function callsOf({ timetables }: Campaign): Call[] {
  return timetables
    .flatMap((mover) => (mover.round?.visits ?? []).map((visit) => ({ mover, visit })))
    .sort((a, b) => a.visit.from - b.visit.from);
}

function boardOf(c: Campaign): Board {
  const known = boards.get(c.timetables);
  if (known) return known;
  const [byMoment, byPlace] = [new Map<number, Call[]>(), new Map<string | null, Call[]>()];
  for (const call of callsOf(c)) {
    const { from, to, place } = call.visit;
    for (const moment of new Set([from, to])) byMoment.set(moment, [...(byMoment.get(moment) ?? []), call]);
    byPlace.set(place, [...(byPlace.get(place) ?? []), call]);
  }
  const board = { moments: [...byMoment.keys()].sort((a, b) => a - b), byMoment, byPlace };
  boards.set(c.timetables, board);
  return board;
}

/** Past and to come, in order. */
export function callsAt(c: Campaign, place: string): readonly Call[] {
  return boardOf(c).byPlace.get(place) ?? [];
}

function firstAfter(moments: readonly number[], now: number): number {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moments[middle] ?? Infinity) > now) high = middle;
    else low = middle + 1;
  }
  return moments[low] ?? Infinity;
}

/** A place's name as it is now. */
export function siteName(c: Campaign, site: Site): string {
  return placeOf(c, site)?.name ?? site.name;
}

/** The same, as the players may hear it. */
function publicSiteName(c: Campaign, site: Site): string {
  const place = placeOf(c, site);
  return place ? publicName(c, place) : site.name;
}

function whereOf(c: Campaign, { mover, visit }: Call): { name: string } {
  return { name: (mover.secret ? siteName : publicSiteName)(c, visit) };
}

function tell(
  table: Table,
  mover: Timetable,
  text: Words,
  part: Pick<Happening, 'weight' | 'beat'> = {},
): void {
  table.tell?.({ kind: 'event', rule: 'event.timetables', to: mover.secret ? 'dm' : 'all', ...part, text });
}

export function meetMover(table: Table, mover: Timetable, text: Words): void {
  tell(table, mover, text, { weight: 'turning', beat: { deed: 'met', name: midSentence(mover.name) } });
  stopClock(table, 'event', text);
}

function arrive(c: Campaign, table: Table, call: Call): void {
  const { mover, visit } = call;
  const news = say`${mover} ${visit.to > visit.from ? 'reaches' : 'passes'} ${whereOf(c, call)}`;
  const there = visit.place === null ? [] : groupsAt(c, visit.place);
  for (const g of there)
    speakingOf(table, aboutOf(c, g), () =>
      meetMover(table, mover, say`${news}, where the ${partyWord(c, g)} is.`),
    );
  if (!there.length) tell(table, mover, say`${news}.`, { weight: mover.secret ? 'notable' : 'routine' });
  // Those elsewhere hear it as ever, or the silence would tell them where another group is.
  else if (!mover.secret)
    for (const g of playedGroups(c))
      if (!there.includes(g)) speakingOf(table, g, () => tell(table, mover, say`${news}.`));
}

/** Plays out what is due this minute. After a change to one timetable, `only` names the visits that are news. */
export function comeAndGo(c: Campaign, table: Table, only?: (call: Call) => boolean): void {
  for (const call of boardOf(c).byMoment.get(c.now) ?? []) {
    if (only && !only(call)) continue;
    if (call.visit.from === c.now) arrive(c, table, call);
    else tell(table, call.mover, say`${call.mover} leaves ${whereOf(c, call)}.`);
  }
}

export const moversMove: TimedRule = {
  inPlay: (c) => c.timetables.length > 0,
  dueIn: (c) => firstAfter(boardOf(c).moments, c.now) - c.now,
  pass: (c, _, table) => comeAndGo(c, table),
};

/** For a change of the DM's that puts a group where something is staying, with no arrival to tell of it. */
export function findTogether(c: Campaign, g: Group, table: Table, isNews?: (call: Call) => boolean): void {
  for (const call of g.at === null ? [] : callsAt(c, g.at))
    if (call.visit.from <= c.now && c.now < call.visit.to && (isNews?.(call) ?? true))
      speakingOf(table, aboutOf(c, g), () =>
        meetMover(
          table,
          call.mover,
          say`${call.mover} is at ${whereOf(c, call)}, where the ${partyWord(c, g)} is.`,
        ),
      );
}

function walkIn(c: Campaign, g: Group, table: Table, place: string): void {
  for (const call of callsAt(c, place))
    if (call.visit.from < c.now && c.now < call.visit.to)
      meetMover(
        table,
        call.mover,
        say`The ${partyWord(c, g)} comes to ${whereOf(c, call)} while ${{ name: midSentence(call.mover.name) }} is there.`,
      );
}

/** A group on the move stands at a place only in the minute that it reaches it. */
export const walkingIn: TimedRule = {
  inPlay: (c, g, activity) => (activity === 'travel' || !!g.journey?.aboard) && c.timetables.length > 0,
  pass(c, g, table, { pace }) {
    if (pace?.stepsAMinute && g.at !== null) walkIn(c, g, table, g.at);
  },
};

/** For a place that leaves the map. Stops there keep the name that they were told by, and are somewhere off the map from then on. */
export function forgetSite(c: Campaign, place: Place): void {
  const { id } = place;
  c.timetables = c.timetables.map(({ origin, stops, round, ...mover }) => {
    const name = mover.secret ? place.name : publicName(c, place).slice(0, LIMITS.characters);
    const offMap = <T extends Site>(site: T): T =>
      site.place === id ? { ...site, name, place: null } : site;
    return {
      ...mover,
      origin: origin && offMap(origin),
      stops: stops.map(offMap),
      round: round && {
        ...round,
        origin: round.origin && offMap(round.origin),
        visits: round.visits.map(offMap),
      },
    };
  });
  c.events = c.events.map((event) => (event.place === id ? { ...event, place: null } : event));
}
