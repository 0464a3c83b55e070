import { SPANS, legs } from '../move-parts';

const A_COURSE = ({ g }) => ({ type: g.journey ? 'setNavigator' : 'typeLegs' });
const BLIZZARD = [
  ({ c }) => ({ type: 'setWeather', weather: 'blizzard', from: c.now, minutes: 600 }),
  { type: 'typeLegs', legs: [{ miles: 40, terrain: 'tundra' }] },
  { type: 'setFormation', formation: 'loose' },
  { type: 'travel', minutes: 480 },
];

export default {
  setStandingOrder: { input: ({ pick }) => ({ order: pick(['stay', 'travel']) }) },
  travel: { weight: 36, after: [A_COURSE], input: ({ pick }) => ({ minutes: pick(SPANS) }) },
  runTheDay: { weight: 12, after: [A_COURSE] },
  setDestination: {
    weight: 3,
    input: ({ c, id, pick }) => ({
      place: pick([id(c.places), id(c.places), { x: pick([-1, 9]), y: pick([0.4, 8]) }]),
      manner: pick(['quickest', 'routes', 'straight']),
    }),
  },
  typeLegs: {
    weight: 2,
    input: ({ pick }) => ({ destination: pick(['Cairn', 'Pass', 'Targos']), legs: legs(pick) }),
  },
  turnBack: { weight: 2, after: ['travel'] },
  restTheDogs: { after: ['travel'] },
  setNavigator: { input: ({ c, id }) => ({ member: id(c.members) }) },
  setFormation: { input: ({ pick }) => ({ formation: pick(['loose', 'roped', 'hand-to-shoulder']) }) },
  revealCourse: { after: [...BLIZZARD, 'turnBack'] },
  reunite: { weight: 0.5, after: [...BLIZZARD, 'travel'] },
};
