import { WEATHERS, SPANS } from '../move-parts';

export default {
  halt: { weight: 8, input: ({ pick }) => ({ minutes: pick([...SPANS, 1500]) }) },
  setClock: {
    input: ({ pick }) => ({
      date: { calendar: 'days', day: pick([1, 2, 40]) },
      time: pick([0, 600, 1200]),
      meals: pick(['serve', 'skip', 'daily', 'eaten']),
      paysWages: pick([true, false]),
    }),
    eats: true,
  },
  addNote: { input: ({ pick }) => ({ text: 'Tracks in the snow.', isPinned: pick([false, true]) }) },
  pinNote: { input: ({ c }) => ({ at: c.now, text: 'A light to the north.', to: 'dm' }) },
  unpinNote: { input: ({ c }) => ({ at: c.now, text: 'A light to the north.' }), after: ['pinNote'] },
  endEvening: { input: () => ({ text: 'They walked, and it snowed.' }) },
  leaveToTheDice: { weight: 2, after: ['fallIntoWater'] },
  setWeather: {
    weight: 5,
    input: ({ c, pick }) => ({
      weather: pick(WEATHERS),
      from: c.now + pick([0, 0, 45]),
      minutes: pick(SPANS),
    }),
  },
  rerollWeather: { input: ({ c }) => ({ at: c.now }) },
  setAurora: { input: ({ pick }) => ({ aurora: pick([true, false]) }) },
};
