import type { Round, Site, Stage, Timetable, Visit } from '../state/events';

function visitsFrom(start: number, stops: readonly Stage[]): Visit[] {
  let to = start;
  return stops.map(({ name, place, travel, stay }) => {
    const from = to + travel;
    to = from + stay;
    return { name, place, from, to };
  });
}

export function roundFrom({ origin, stops }: Pick<Timetable, 'origin' | 'stops'>, since: number): Round {
  return { origin, since, visits: visitsFrom(since, stops) };
}

/** How far a round has got. */
export type Progress =
  | { state: 'waiting' | 'over' }
  | { state: 'there'; visit: Visit }
  | { state: 'moving'; visit: Visit; left: Site | null; share: number };

export function progressOf({ origin, since, visits }: Round, now: number): Progress {
  const index = visits.findIndex(({ to }) => to > now);
  const [last, visit] = [visits[index - 1], visits[index]];
  if (now < since) return { state: 'waiting' };
  if (!visit) return { state: 'over' };
  if (visit.from <= now) return { state: 'there', visit };
  const setOut = last?.to ?? since;
  return { state: 'moving', visit, left: last ?? origin, share: (now - setOut) / (visit.from - setOut) };
}

/** The next thing that it is due to do: set out, arrive or leave. */
export function nextMove({ since, visits }: Round, now: number): number | undefined {
  return [since, ...visits.flatMap(({ from, to }) => [from, to])].find((moment) => moment > now);
}

/** What has happened stays as it was. */
export function delayed({ origin, since, visits }: Round, now: number, minutes: number): Round {
  const moved = (moment: number): number => (moment > now ? moment + minutes : moment);
  return {
    origin,
    since: moved(since),
    visits: visits.map((visit) => ({ ...visit, from: moved(visit.from), to: moved(visit.to) })),
  };
}

/** The stops still to come, timed from now. Rerouting by these changes nothing. */
export function stopsLeft({ since, visits }: Round, now: number): Stage[] {
  const left = visits.filter(({ to }) => to > now || since > now);
  return left.map(({ name, place, from, to }, index) => ({
    name,
    place,
    travel: Math.max(0, from - (left[index - 1]?.to ?? Math.max(since, now))),
    stay: to - Math.max(from, now),
  }));
}

/** It leaves where it is at once, unless that is the first of its new stops. */
export function rerouted({ origin, since, visits }: Round, now: number, stops: readonly Stage[]): Round {
  const made = visits.filter(({ from }) => from <= now);
  const coming = visitsFrom(Math.max(since, now), stops);
  const [here, first] = [made.pop(), coming[0]];
  const staysOn = here && here.to >= now && first?.from === now && first.name === here.name;
  if (here) made.push({ ...here, to: staysOn ? first.to : Math.min(here.to, now) });
  return { origin, since, visits: [...made, ...coming.slice(staysOn ? 1 : 0)] };
}

export type Timing = 'before' | 'during' | 'after';

/** To come as it leaves is to miss it, unless it only passes through. */
export function timingOf({ from, to }: Visit, arrival: number): Timing {
  return arrival < from ? 'before' : arrival < to || arrival === from ? 'during' : 'after';
}
