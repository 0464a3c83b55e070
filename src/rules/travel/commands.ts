import * as v from 'valibot';
import type { Campaign } from '../campaign';
import { command, refuse } from '../command';
import type { Table } from '../dice/table';
import { Id, Name, StepMinutes } from '../fields';
import { memberById } from '../party/members';
import { duration, miles } from '../words';
import { courseBack, courses, follow, typedCourse, type Course } from './course';
import { restTheDogs, travel, whyDogsAreSpent } from './day';
import { addFarEnd, placeNamed } from './places';
import { runTheDay } from './run-the-day';
import { FORMATIONS, Legs, STEPS_A_MILE } from './schema';
import { reunite } from './search';
import { lengthOf, placeById } from './whereabouts';
import { dogTeams, minutesRun, whyNoRecovery } from '../animals/fatigue';
import { revealCourse } from './astray';

const FORMATION_NEWS = {
  loose: 'The party goes unroped.',
  roped: 'The party ropes up.',
  'hand-to-shoulder': 'The party walks hand-to-shoulder.',
};

function setCourse(c: Campaign, table: Table, course: Course, verb: string): void {
  follow(c, course);
  const to = placeById(c, course.legs.at(-1)?.to ?? course.origin);
  const distance = miles((lengthOf(course.legs) - course.covered) / STEPS_A_MILE);
  table.tell?.({
    kind: 'travel',
    rule: 'travel.roads',
    details: [`It is ${distance} away.`],
    text: `The party ${verb} ${to.name}.`,
  });
}

export const travelCommands = {
  setDestination: command({
    input: v.object({ place: Id }),
    label: (c, { place }) => `Head for ${placeById(c, place).name}`,
    run(c, table, { place }) {
      if (place === c.at) refuse('The party is there already.');
      setCourse(
        c,
        table,
        courses(c).get(place) ?? refuse('No known route leads there. Type its legs instead.'),
        'sets its course for',
      );
    },
  }),

  typeLegs: command({
    input: v.object({ destination: Name, town: v.optional(v.boolean(), false), legs: Legs }),
    label: (_, { destination }) => `Head for ${destination}`,
    run(c, table, { destination, town, legs }) {
      const place = placeNamed(c, destination) ?? addFarEnd(c, destination, town, legs);
      setCourse(c, table, typedCourse(c, legs, place.id), 'sets its course for');
    },
  }),

  turnBack: command({
    input: v.object({}),
    label: () => 'Turn back',
    run: (c, table) => setCourse(c, table, courseBack(c), 'turns back towards'),
  }),

  travel: command({
    input: v.object({ minutes: StepMinutes }),
    label: (c, { minutes }) => `${c.search ? 'Search for' : 'Travel'} ${duration(minutes)}`,
    run: (c, table, { minutes }) => travel(c, table, minutes),
  }),

  runTheDay: command({ input: v.object({}), label: () => 'Run the day', run: runTheDay }),

  restTheDogs: command({
    input: v.object({}),
    label: () => 'Rest the dogs',
    run(c, table) {
      const teams = dogTeams(c).filter(
        (dogs) => minutesRun(dogs) > 0 && dogs[0]?.leftAt === null && !whyNoRecovery(c, dogs),
      );
      if (!teams.length) refuse(whyDogsAreSpent(c) ?? 'Rest would do the dogs no good just now.');
      restTheDogs(c, table, teams);
    },
  }),

  setNavigator: command({
    input: v.object({ member: v.nullable(Id) }),
    label: () => 'Name the navigator',
    run(c, table, { member }) {
      c.navigator = member;
      const who = member === null ? [] : [memberById(c, member)];
      table.tell?.({
        kind: 'travel',
        who,
        text: `${who[0]?.name ?? 'Whoever is best at Survival'} leads the way.`,
      });
    },
  }),

  setFormation: command({
    input: v.object({ formation: v.picklist(FORMATIONS) }),
    label: (_, { formation }) =>
      ({ loose: 'Unrope', roped: 'Rope up', 'hand-to-shoulder': 'Walk hand-to-shoulder' })[formation],
    run(c, table, { formation }) {
      c.formation = formation;
      table.tell?.({ kind: 'travel', rule: 'travel.blizzard', text: FORMATION_NEWS[formation] });
    },
  }),

  revealCourse: command({ input: v.object({}), label: () => 'Reveal the true course', run: revealCourse }),

  reunite: command({
    input: v.object({}),
    label: () => 'Reunite the party',
    run(c, table) {
      if (!c.search) refuse('Nobody is separated.');
      reunite(c, table);
    },
  }),
};
