import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Id, Name, StepMinutes } from '../../basics/fields';
import { memberById } from '../../party/members';
import { duration } from '../../basics/words';
import { courseBack, follow, typedCourse, type Course } from '../../travel/course';
import { whyDogsAreSpent } from '../day/march';
import { addFarEnd, placeNamed } from '../../map/places';
import { runTheDay } from '../day/run-the-day';
import { FORMATIONS, Legs, STEPS_A_MILE } from '../../state/travel';
import { reunite } from '../../travel/search';
import { placeById } from '../../map/whereabouts';
import { dogTeams, minutesRun, whyNoRecovery } from '../../animals/fatigue';
import { revealCourse } from '../../travel/astray';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { lostOf, type Group, groupById, partyWord, groupCalled } from '../../state/group';
import { lengthOf } from '../../map/legs';
import { publicName, spotName } from '../../map/position';
import { forgetIdleSpots } from '../../map/spots';
import { courseFor, Heading, Whither, quickestTo } from '../../travel/heading';
import { say } from '../../basics/sentences';
import { travelUntil, Until } from '../day/travel-until';
import { travel } from '../day/moves';
import { passStint } from '../time/pass-time';
import { beginDogsRest } from '../stints/dogs';

const FORMATION_NEWS = {
  loose: 'goes unroped',
  roped: 'ropes up',
  'hand-to-shoulder': 'walks hand-to-shoulder',
};

function setCourse(c: Campaign, g: Group, table: Table, course: Course, verb: string): void {
  follow(g, course);
  forgetIdleSpots(c);
  const to = placeById(c, course.legs.at(-1)?.to ?? course.origin);
  const distance = (lengthOf(course.legs) - course.covered) / STEPS_A_MILE;
  table.tell?.({
    kind: 'travel',
    rule: 'travel.roads',
    bearings: 'turned',
    details: [say`It is ${{ miles: distance }} away.`],
    to: 'all',
    // From a place, leaving it is the news.
    weight: g.at === null ? 'notable' : 'routine',
    text: say`The ${partyWord(c, g)} ${verb} ${{ name: publicName(c, to) }}.`,
  });
}

export const travelCommands = {
  setDestination: command({
    input: Heading,
    label: (c, _, { place }) =>
      `Head for ${typeof place === 'string' ? placeById(c, place).name : spotName(c, place)}`,
    run: (c, g, table, heading) => setCourse(c, g, table, courseFor(c, g, heading), 'sets its course for'),
  }),

  /** Two groups head for one place. One that is there already waits. */
  meetAt: command({
    input: v.object({ other: Id, place: Whither }),
    label: (c, _, { other }) => `Head to meet ${groupById(c, other).name}`,
    run(c, g, table, input) {
      const other = groupById(c, input.other);
      if (other === g || other.search) refuse('Choose another group to meet.');
      let { place } = input;
      for (const going of [g, other]) {
        table.about = going;
        if (going.at === place) going.order = 'stay';
        else {
          const course = courseFor(c, going, quickestTo(place));
          setCourse(c, going, table, course, 'sets its course for');
          place = course.legs.at(-1)?.to ?? place;
        }
      }
      table.about = g;
    },
  }),

  typeLegs: command({
    input: v.object({ destination: Name, town: v.optional(v.boolean(), false), legs: Legs }),
    label: (_, _g, { destination }) => `Head for ${destination}`,
    run(c, g, table, { destination, town, legs }) {
      const place = placeNamed(c, destination) ?? addFarEnd(c, g, destination, town, legs);
      setCourse(c, g, table, typedCourse(c, g, legs, place.id), 'sets its course for');
    },
  }),

  turnBack: command({
    input: v.object({}),
    label: () => 'Turn back',
    run: (c, g, table) => setCourse(c, g, table, courseBack(g), 'turns back towards'),
  }),

  travel: command({
    input: v.object({ minutes: StepMinutes }),
    label: (c, g, { minutes }) => `${lostOf(c, g) ? 'Search for' : 'Travel'} ${duration(minutes)}`,
    run: (c, g, table, { minutes }) => travel(c, g, table, minutes),
  }),

  runTheDay: command({ input: v.object({}), label: () => 'Run the day', run: runTheDay }),

  travelUntil: command({
    input: v.object({ until: Until }),
    label: () => 'Travel until…',
    run: (c, g, table, { until }) => travelUntil(c, g, table, until),
  }),

  restTheDogs: command({
    input: v.object({}),
    label: () => 'Rest the dogs',
    run(c, g, table) {
      const teams = dogTeams(c, g).filter(
        (dogs) => minutesRun(dogs) > 0 && dogs[0]?.leftAt === null && !whyNoRecovery(c, g, dogs),
      );
      if (!teams.length) refuse(whyDogsAreSpent(c, g) ?? 'Rest would do the dogs no good just now.');
      passStint(c, g, table, beginDogsRest(c, g, table, teams));
    },
  }),

  setNavigator: command({
    input: v.object({ member: v.nullable(Id) }),
    label: () => 'Name the navigator',
    run(c, g, table, { member }) {
      g.navigator = member;
      const who = member === null ? [] : [memberById(c, member)];
      table.tell?.({
        kind: 'travel',
        who,
        to: 'all',
        text: say`${who[0] ?? 'Whoever is best at Survival'} leads the way.`,
      });
    },
  }),

  setFormation: command({
    input: v.object({ formation: v.picklist(FORMATIONS) }),
    label: (_, _g, { formation }) =>
      ({ loose: 'Unrope', roped: 'Rope up', 'hand-to-shoulder': 'Walk hand-to-shoulder' })[formation],
    run(c, g, table, { formation }) {
      g.formation = formation;
      table.tell?.({
        kind: 'travel',
        rule: 'travel.blizzard',
        to: 'all',
        text: `The ${partyWord(c, g)} ${FORMATION_NEWS[formation]}.`,
      });
    },
  }),

  revealCourse: command({ input: v.object({}), label: () => 'Reveal the true course', run: revealCourse }),

  reunite: command({
    input: v.object({}),
    label: (c, g) => `Reunite ${groupCalled(c, g).text}`,
    run: (c, g, table) => reunite(c, g, table),
  }),
};
