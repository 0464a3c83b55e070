import {
  MOST_OPTIONS,
  NO_CHANGE,
  PICKED,
  TYPED,
  UNDER_WAY,
  USUAL_PLAN,
  type Alternative,
  type Conduct,
  type Plan,
  type When,
} from '../../forecast/plan';
import { CONDUCT_NAMES, optionName, shortDay } from '../forecast/names';
import type { Campaign } from '../../rules/state/campaign';
import { isWet } from '../../rules/cold/wet';
import { travellers } from '../../rules/party/members';
import { DAY, dayOf, timeOfDay } from '../../rules/basics/calendar';
import { basePlace, destinationOf, placeById } from '../../rules/map/whereabouts';
import { capitalised } from '../../rules/basics/words';
import { HORIZON_DAYS } from '../../forecast/outlook';
import { destinations } from '../map/way';
import { optionsFrom, present, type Option } from '../parts';
import { animalsOnTrip } from '../../rules/party/roster';
import type { Group } from '../../rules/state/group';
import { deadlinesDue } from '../calendar/races';
import { walkersOf } from '../../forecast/teams';
import { calmFlyingMph } from '../../rules/travel/flight';

export interface PlanView {
  hasParty: boolean;
  hasDogs: boolean;
  destinations: Option[];
  /** Where the screen opens: the journey under way, or else the next deadline's place, or else the nearest. */
  first: string;
  typed: string;
  /** Offered only once a way has been picked on the map. */
  picked: Option;
  days: Option<number>[];
  /** The next on the calendar, by the destination that it is at. */
  deadlines: Record<string, When & { name: string }>;
  /** Where a trip there and back ends. */
  home: string;
  choices: { [Key in keyof typeof CONDUCT_NAMES]: Option<Conduct[Key]>[] };
  usual: Plan;
  noChange: Alternative;
  mostOptions: number;
  /** Options that are one tap away. */
  suggestions: Option<Alternative>[];
}

function destinationsOf(c: Campaign, g: Group): Option[] {
  const heading = g.journey && placeById(c, destinationOf(g.journey));
  return [
    ...(heading ? [{ value: UNDER_WAY, label: `${capitalised(heading.name)} (under way)` }] : []),
    ...destinations(c, g).map(({ id, name }) => ({ value: id, label: capitalised(name) })),
    { value: TYPED, label: 'Somewhere else: type the legs' },
  ];
}

function choicesOf<Key extends string>(names: Record<Key, string>, asNow: string): Option<Key | null>[] {
  const named = optionsFrom(names).map(({ value, label }) => ({ value, label: capitalised(label) }));
  return [{ value: null, label: `As now: ${asNow}` }, ...named];
}

function suggestionsFor(c: Campaign, g: Group): Option<Alternative>[] {
  const kinds = animalsOnTrip(c, g).map((animal) => animal.kind);
  const hasDogs = kinds.includes('dog');
  const changes = present<Partial<Alternative>>([
    travellers(c, g).some(isWet) && { conduct: { dryOut: true } },
    walkersOf(c, g).length > 0 && { sleds: true },
    hasDogs && { dogs: 2 },
    { tents: 1 },
    { daysLater: 1 },
    !calmFlyingMph(c, g) && (!kinds.length || kinds.some((kind) => kind !== 'axebeak')) && { axebeaks: true },
    kinds.length > 0 && { onFoot: true },
    { conduct: { sitOutBlizzards: true } },
    { conduct: hasDogs ? { pushDogs: true } : { hours: 10 } },
    { packed: true },
  ]);
  return changes
    .map((change) => ({ ...NO_CHANGE, ...change }))
    .map((value) => ({ value, label: optionName(c, g, value) }));
}

function deadlinesFor(c: Campaign, g: Group): PlanView['deadlines'] {
  const inReach = deadlinesDue(c, g).filter(({ at }) => dayOf(at) < dayOf(c.now) + HORIZON_DAYS);
  const byPlace = Object.fromEntries(
    inReach.map(({ place, event, at }) => [place, { name: event.name, day: dayOf(at), time: timeOfDay(at) }]),
  );
  const ahead = g.journey && byPlace[destinationOf(g.journey)];
  return ahead ? { ...byPlace, [UNDER_WAY]: ahead } : byPlace;
}

export function planView(c: Campaign, g: Group): PlanView {
  const { formation, job, fire } = CONDUCT_NAMES;
  const working = travellers(c, g).some((member) => member.job !== 'nothing');
  const [offered, deadlines] = [destinationsOf(c, g), deadlinesFor(c, g)];
  const goals = offered.map(({ value }) => value);
  const due = g.journey ? undefined : Object.keys(deadlines).find((place) => goals.includes(place));
  return {
    hasParty: travellers(c, g).length > 0,
    hasDogs: animalsOnTrip(c, g).some((animal) => animal.kind === 'dog'),
    destinations: offered,
    first: due ?? goals[0] ?? TYPED,
    typed: TYPED,
    picked: { value: PICKED, label: 'The way picked on the map' },
    deadlines,
    home: basePlace(g) ?? '',
    days: Array.from({ length: HORIZON_DAYS }, (_, ahead) => ({
      value: dayOf(c.now) + ahead,
      label: capitalised(shortDay(c, c.now + ahead * DAY)),
    })),
    choices: {
      formation: choicesOf(formation, formation[g.formation]),
      job: choicesOf(job, working ? 'their own jobs' : job.nothing),
      fire: choicesOf(fire, fire[g.camp.fire.plan]),
    },
    usual: USUAL_PLAN,
    noChange: NO_CHANGE,
    mostOptions: MOST_OPTIONS,
    suggestions: suggestionsFor(c, g),
  };
}
