import { JOBS } from '../../../src/rules/state/camp';
import { ofMember } from '../move-parts';

export default {
  makeCamp: { weight: 2, after: ['travel'] },
  passEvening: { weight: 6 },
  setSite: { input: ({ pick }) => ({ site: pick(['open', 'shallow-cave', 'building']) }) },
  chooseShelter: {
    input: ({ c, id, pick }) => ({ member: id(c.members), shelter: pick([null, 'open', 'canvas-tent']) }),
  },
  setFire: {
    weight: 2,
    input: ({ pick }) => ({
      plan: pick(['needed', 'needed', 'none', 'night', 'now']),
      poundsAnHour: pick([1, 3, 7]),
    }),
    eats: true,
  },
  setJob: { weight: 3, input: ofMember(({ pick }) => ({ job: pick(JOBS) })) },
  setShift: { input: ({ pick }) => ({ minutes: pick([null, 30, 240]) }) },
  doJobs: { weight: 4, after: ['setJob'] },
  describeRegion: {
    input: ({ pick }) => ({
      woodDc: null,
      forageDc: pick([null, 5]),
      forageAdvantage: false,
      haven: pick([true, false]),
    }),
  },
  enterKill: {
    input: ({ pick }) => ({
      name: 'Meat',
      pounds: pick([2.5, 300]),
      quality: pick(['fatty', 'yeti', 'spoiled']),
    }),
    goods: ({ command }) => [[command.name, command.pounds]],
  },
};
