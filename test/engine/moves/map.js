import { TERRAINS, legs } from '../move-parts';

const spot = (pick) => ({ x: pick([-9, 0.5, 14]), y: pick([-9, 0.5, 14]) });
const AROUND_THE_TOWNS = [
  { x: -40, y: -40 },
  { x: 40, y: -40 },
  { x: 0, y: 60 },
];

export default {
  savePlace: {
    input: ({ c, pick }) => ({
      ...pick([{ id: null, name: `Camp ${c.nextId}` }, (({ id, name }) => ({ id, name }))(pick(c.places))]),
      town: pick([true, false]),
      terrain: pick(TERRAINS),
      fishing: pick([true, false]),
    }),
  },
  movePlace: {
    input: ({ c, id, pick }) => ({ place: id(c.places), position: spot(pick) }),
  },
  removePlace: { weight: 2, input: ({ c, id }) => ({ place: id(c.places) }) },
  saveRoute: {
    input: ({ c, id, pick }) => ({
      from: id(c.places),
      to: id(c.places),
      id: pick([null, id(c.routes)]),
      legs: legs(pick),
    }),
  },
  removeRoute: { input: ({ c, id }) => ({ route: id(c.routes) }) },
  placeParty: { input: ({ c, id }) => ({ place: id(c.places) }) },
  saveTerrain: {
    input: ({ c, pick }) => ({
      id: pick([null, ...c.terrains.map(({ id }) => id)]),
      name: `Taiga ${c.nextId}`,
      travelledAs: pick(TERRAINS),
      woodDc: pick([null, 5]),
      forageDc: null,
      look: 'trees',
    }),
  },
  removeTerrain: {
    after: ['saveRegion', 'setDestination'],
    input: ({ c, id }) => ({ terrain: id(c.terrains) }),
  },
  saveRegion: {
    after: ['saveTerrain'],
    input: ({ c, id, pick }) => ({
      id: null,
      name: 'The wold',
      terrain: pick([pick(TERRAINS), id(c.terrains)]),
      outline: AROUND_THE_TOWNS,
    }),
  },
  removeRegion: { after: ['saveTable'], input: ({ c, id }) => ({ region: id(c.regions) }) },
};
