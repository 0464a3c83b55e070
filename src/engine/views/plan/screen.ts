import { MOST_OPTIONS, NO_CHANGE, TYPED, UNDER_WAY, USUAL_PLAN } from '../../../forecast/plan';
import type { Alternative, Conduct, Plan } from '../../../forecast/plan';
import { CONDUCT_NAMES, optionName, shortDay } from '../../../forecast/views/names';
import { animalsOnTrip } from '../../../rules/animals/stable';
import type { Campaign } from '../../../rules/campaign';
import { isWet } from '../../../rules/cold/wet';
import { travellers } from '../../../rules/party/members';
import { DAY, dayOf } from '../../../rules/time/calendar';
import { destinationOf, placeById } from '../../../rules/travel/whereabouts';
import { capitalised } from '../../../rules/words';
import { HORIZON_DAYS } from '../../outlook';
import { destinations } from '../forms';
import { optionsFrom, present, type Option } from '../parts';

export interface PlanView {
  hasParty: boolean;
  hasDogs: boolean;
  /** The first is where the screen opens. */
  destinations: Option[];
  typed: string;
  days: Option<number>[];
  choices: { [Key in keyof typeof CONDUCT_NAMES]: Option<Conduct[Key]>[] };
  usual: Plan;
  noChange: Alternative;
  mostOptions: number;
  /** Options that are one tap away. */
  suggestions: Option<Alternative>[];
}

function destinationsOf(c: Campaign): Option[] {
  const heading = c.journey && placeById(c, destinationOf(c.journey));
  return [
    ...(heading ? [{ value: UNDER_WAY, label: `${capitalised(heading.name)} (under way)` }] : []),
    ...destinations(c).map(({ id, name }) => ({ value: id, label: capitalised(name) })),
    { value: TYPED, label: 'Somewhere else: type the legs' },
  ];
}

function choicesOf<Key extends string>(names: Record<Key, string>, asNow: string): Option<Key | null>[] {
  const named = optionsFrom(names).map(({ value, label }) => ({ value, label: capitalised(label) }));
  return [{ value: null, label: `As now: ${asNow}` }, ...named];
}

function suggestionsFor(c: Campaign): Option<Alternative>[] {
  const kinds = animalsOnTrip(c).map((animal) => animal.kind);
  const hasDogs = kinds.includes('dog');
  const changes = present<Partial<Alternative>>([
    travellers(c).some(isWet) && { conduct: { dryOut: true } },
    travellers(c).some((member) => !member.seat) && { sleds: true },
    hasDogs && { dogs: 2 },
    { tents: 1 },
    { daysLater: 1 },
    (!kinds.length || kinds.some((kind) => kind !== 'axebeak')) && { axebeaks: true },
    kinds.length > 0 && { onFoot: true },
    { conduct: { sitOutBlizzards: true } },
    { conduct: hasDogs ? { pushDogs: true } : { hours: 10 } },
    { packed: true },
  ]);
  return changes
    .map((change) => ({ ...NO_CHANGE, ...change }))
    .map((value) => ({ value, label: optionName(c, value) }));
}

export function planView(c: Campaign): PlanView {
  const { formation, job, fire } = CONDUCT_NAMES;
  const working = travellers(c).some((member) => member.job !== 'nothing');
  return {
    hasParty: travellers(c).length > 0,
    hasDogs: animalsOnTrip(c).some((animal) => animal.kind === 'dog'),
    destinations: destinationsOf(c),
    typed: TYPED,
    days: Array.from({ length: HORIZON_DAYS }, (_, ahead) => ({
      value: dayOf(c.now) + ahead,
      label: capitalised(shortDay(c, c.now + ahead * DAY)),
    })),
    choices: {
      formation: choicesOf(formation, formation[c.formation]),
      job: choicesOf(job, working ? 'their own jobs' : job.nothing),
      fire: choicesOf(fire, fire[c.camp.fire.plan]),
    },
    usual: USUAL_PLAN,
    noChange: NO_CHANGE,
    mostOptions: MOST_OPTIONS,
    suggestions: suggestionsFor(c),
  };
}
