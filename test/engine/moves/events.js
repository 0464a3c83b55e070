import { dateFields } from '../../../src/views/clock';
import { SPANS } from '../move-parts';

function setting(c, minutes) {
  const moment = c.now + minutes;
  return { date: dateFields(c, moment), time: ((moment % 1440) + 1440) % 1440 };
}

function when({ c, pick }) {
  return pick([
    { kind: 'span', days: 0, hours: pick(SPANS) / 60 },
    { kind: 'once', ...setting(c, pick(SPANS)) },
    { kind: 'every', days: pick([1, 3]), ...setting(c, pick(SPANS)) },
    { kind: 'festival', festival: pick(['Midwinter', 'Shieldmeet']), time: 0 },
    { kind: pick(['new-moon', 'full-moon']), time: 600 },
  ]);
}

function stops({ c, g, pick }) {
  return [pick(c.places), c.places.find(({ id }) => id === g.at) ?? { name: 'Afar', id: null }].map(
    ({ name, id }) => ({ name, place: id, travel: pick([0, ...SPANS]), stay: pick([0, 600]) }),
  );
}

const anEvent = ({ c, id }) => ({ event: id(c.events) });
const aTimetable = ({ c, id }) => ({ timetable: id(c.timetables) });
const running = ({ c, id }) => ({ timetable: id(c.timetables.filter(({ round }) => round)) });

export default {
  addEvent: {
    weight: 2,
    input: (at) => ({
      name: 'Ransom',
      when: when(at),
      place: at.pick([null, at.id(at.c.places)]),
      secret: at.pick([true, false]),
    }),
  },
  editEvent: {
    weight: 0.5,
    after: ['addEvent'],
    input: (at) => ({ ...anEvent(at), name: 'Toll', when: when(at) }),
  },
  removeEvent: { weight: 0.5, after: ['addEvent'], input: anEvent },
  addTimetable: {
    weight: 0.5,
    input: (at) => ({ name: 'The wyrm', secret: at.pick([true, false]), stops: stops(at) }),
  },
  editTimetable: {
    weight: 0.5,
    after: ['addTimetable'],
    input: (at) => ({ ...aTimetable(at), name: 'The drake', stops: stops(at) }),
  },
  removeTimetable: { weight: 0.5, after: ['addTimetable'], input: aTimetable },
  startTimetable: { after: ['addTimetable'], input: aTimetable },
  delayTimetable: {
    weight: 0.5,
    after: ['startTimetable'],
    input: (at) => ({ ...running(at), minutes: at.pick([-10, ...SPANS]) }),
  },
  rerouteTimetable: {
    weight: 0.5,
    after: ['startTimetable'],
    input: (at) => ({ ...running(at), stops: stops(at) }),
  },
  endTimetable: { weight: 0.5, after: ['startTimetable'], input: running },
  travelUntil: {
    weight: 2,
    after: [({ g }) => ({ type: g.journey ? 'setNavigator' : 'typeLegs' })],
    input: ({ c, pick }) => ({ until: { kind: 'time', ...setting(c, pick([...SPANS, 1500])) } }),
  },
};
