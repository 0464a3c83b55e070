import { outlookOf, type Outlook } from '../../forecast/outlook';
import { USUAL_HABITS, type Habits } from '../../rules/play/day/routine';
import { DAY, HOUR } from '../../rules/basics/calendar';
import { capitalised, counted, midSentence } from '../../rules/basics/words';
import { comingAfter, placeOf, type Occasion } from '../../rules/events/dates';
import { timingOf } from '../../rules/events/rounds';
import { callsAt, type Call } from '../../rules/events/timetables';
import { destinationOf, placeById } from '../../rules/map/whereabouts';
import type { Campaign } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import { whenText } from '../forecast/names';
import { present, why, type Badge } from '../parts';

/** "40 min", "6 h 10 min" or "2 days 3 h". */
export function briefly(minutes: number): string {
  const [days, hours, rest] = [Math.floor(minutes / DAY), Math.floor((minutes % DAY) / HOUR), minutes % HOUR];
  const parts = [days && counted(days, 'day'), hours && `${hours} h`, !days && rest && `${rest} min`];
  return parts.filter(Boolean).join(' ') || '0 min';
}

const BY_ROUTINE = 'The arrival is by the usual routine, on middling luck. Plan gives the odds.';

const PUSHING_ON: Habits = { ...USUAL_HABITS, hours: 16 };

/** When the group would be at a place. It is asked only of one that is late by the usual routine. */
type Pushed = () => number | null | undefined;

/** What a badge adds, and its reason, where longer days would get there by `due`. */
function ifPushed(c: Campaign, due: number, pushed: Pushed): { clause: string; line: string | false } {
  const arrival = due > c.now ? (pushed() ?? Infinity) : Infinity;
  if (arrival > due) return { clause: '', line: false };
  return {
    clause: ', unless they push on',
    line: `At up to ${PUSHING_ON.hours} hours a day they would be there ${whenText(c, arrival)}. For walkers that is a forced march.`,
  };
}

export interface Deadline extends Occasion {
  place: string;
}

const deadlines = new WeakMap<readonly Occasion[], Map<string, Deadline>>();

/** The next one at each place, soonest first. */
function deadlinesOf(c: Campaign): ReadonlyMap<string, Deadline> {
  const coming = comingAfter(c, c.now);
  const known = deadlines.get(coming) ?? new Map<string, Deadline>();
  if (!deadlines.has(coming))
    for (const { event, at } of coming)
      if (event.place && !known.has(event.place)) known.set(event.place, { event, at, place: event.place });
  deadlines.set(coming, known);
  return known;
}

/** Less any at the place where the group stands, which it has met. */
export function deadlinesDue(c: Campaign, g: Group): Deadline[] {
  return [...deadlinesOf(c).values()].filter(({ place }) => place !== g.at);
}

/** Less than this in hand can go with one wasted hour or two. */
const CLOSE_CALL = 2 * HOUR;

type Margin = Pick<Badge, 'text' | 'tone'> & { line?: string | false };

function marginOf(c: Campaign, due: number, arrival: number, pushed: Pushed): Margin {
  const spare = due - arrival;
  if (spare < 0) {
    const { clause, line } = ifPushed(c, due, pushed);
    return { text: `${briefly(-spare)} late${clause}`, tone: 'bad', line };
  }
  return {
    text: spare ? `${briefly(spare)} to spare` : 'just in time',
    tone: spare < CLOSE_CALL ? 'warn' : 'good',
  };
}

function raceOf(c: Campaign, calls: readonly Call[], arrival: number, pushed: Pushed): Badge {
  const [{ mover }] = calls as [Call];
  const next = calls.find(({ visit }) => timingOf(visit, arrival) !== 'after');
  const lead = briefly((next?.visit.from ?? 0) - arrival);
  const haste = next ? null : ifPushed(c, (calls.at(-1)?.visit.to ?? 0) - 1, pushed);
  const reason = why(
    'event.timetables',
    mover.name,
    `They would be there ${whenText(c, arrival)}.`,
    ...calls.map(({ visit }) => `It is there from ${whenText(c, visit.from)} to ${whenText(c, visit.to)}.`),
    BY_ROUTINE,
    haste?.line,
  );
  const told = (text: string, tone: Badge['tone']): Badge => ({ text, tone, why: reason });
  if (!next) return told(`${mover.name}: too late${haste?.clause}`, 'bad');
  if (timingOf(next.visit, arrival) === 'during') return told(`${mover.name}: while it is there`, 'warn');
  return next === calls[0]
    ? told(
        `${lead} before ${midSentence(mover.name)}`,
        next.visit.from - arrival < CLOSE_CALL ? 'warn' : 'good',
      )
    : told(`${mover.name}: too late, but ${lead} before it is back`, 'warn');
}

/** How an arrival at a place stands to the visits of each mover that calls there. */
function racesAt(c: Campaign, place: string, arrival: number, pushed: Pushed): Badge[] {
  const calls = callsAt(c, place);
  return [...new Set(calls.map(({ mover }) => mover))].map((one) =>
    raceOf(
      c,
      calls.filter(({ mover }) => mover === one),
      arrival,
      pushed,
    ),
  );
}

/** For a choice of destination. The arrival is worked out only where there is something to hold it against. */
export function standingsAt(c: Campaign, place: string, arrive: (habits: Habits) => number | null): Badge[] {
  const deadline = deadlinesOf(c).get(place);
  const arrival = deadline || callsAt(c, place).length ? arrive(USUAL_HABITS) : null;
  if (arrival === null) return [];
  let soonest: ReturnType<Pushed>;
  const pushed: Pushed = () => (soonest ??= arrive(PUSHING_ON));
  const margins = (deadline ? [deadline] : []).map(({ event, at }) => {
    const { text, tone } = marginOf(c, at, arrival, pushed);
    return { text: `${event.name}: ${text}`, tone };
  });
  return [...margins, ...racesAt(c, place, arrival, pushed)];
}

export interface Race {
  title: string;
  note: string;
  badges: Badge[];
}

function deadlineRace(
  c: Campaign,
  g: Group,
  { event, at, place }: Deadline,
  arrival: number | undefined,
  pushed: Pushed,
): Race {
  const note = `${capitalised(placeById(c, place).name)}, ${whenText(c, at)}`;
  const left = `${briefly(at - c.now)} left`;
  const standing: Margin =
    arrival === undefined
      ? { text: `${left}, not on this course`, tone: 'plain' }
      : marginOf(c, at, arrival, pushed);
  const text = g.journey ? standing.text : left;
  const reason = why(
    'event.dates',
    event.name,
    `${note}: ${left}.`,
    arrival !== undefined && `They would be there ${whenText(c, arrival)}.`,
    arrival !== undefined && BY_ROUTINE,
    standing.line,
    event.notes,
  );
  return { title: event.name, note, badges: [{ text, tone: standing.tone, why: reason }] };
}

const MOST_MOVERS = 3;

/** A group that has won its race is told how long it has to wait. */
function awaitedAt(c: Campaign, place: string): Race[] {
  const deadline = deadlinesOf(c).get(place);
  const calls = callsAt(c, place).filter(({ visit }) => timingOf(visit, c.now) !== 'after');
  const visits = calls
    .filter((call) => call === calls.find(({ mover }) => mover === call.mover))
    .slice(0, MOST_MOVERS)
    .map(({ mover, visit }): Badge => ({
      text: `${mover.name}: ${visit.from > c.now ? `in ${briefly(visit.from - c.now)}` : `until ${whenText(c, visit.to)}`}`,
      tone: 'warn',
    }));
  const badges = present<Badge>([
    deadline && { text: `${deadline.event.name}: in ${briefly(deadline.at - c.now)}`, tone: 'good' },
    ...visits,
  ]);
  return badges.length ? [{ title: `Here at ${placeById(c, place).name}`, note: '', badges }] : [];
}

/** For Travel: what is due here, the next deadline elsewhere, the next that the course meets if that is another, and what calls at the destination. */
export function racesOf(c: Campaign, g: Group, { reached, arrival, nights }: Outlook): Race[] {
  let hasty: Outlook | undefined;
  // Longer days gain nothing on a journey that has no night in it.
  const pushedTo =
    (place: string): Pushed =>
    () =>
      nights.length ? (hasty ??= outlookOf(c, g, PUSHING_ON)).reached[place] : null;
  const due = deadlinesDue(c, g).filter((deadline) => placeOf(c, deadline));
  const shown = new Set([due[0], due.find(({ place }) => place in reached)]);
  const races = [
    ...(g.at ? awaitedAt(c, g.at) : []),
    ...[...shown].flatMap((one) =>
      one ? deadlineRace(c, g, one, reached[one.place], pushedTo(one.place)) : [],
    ),
  ];
  const goal = g.journey && destinationOf(g.journey);
  const badges =
    goal && arrival !== null ? racesAt(c, goal, arrival, pushedTo(goal)).slice(0, MOST_MOVERS) : [];
  return goal && badges.length
    ? [...races, { title: `At ${placeById(c, goal).name}`, note: '', badges }]
    : races;
}
