import { BREEDS, VEHICLE_KINDS } from '../../../src/rules/state/animals';
import { ofMember, stable } from '../move-parts';

const AXEBEAK = { type: 'addAnimals', kind: 'axebeak' };
/** Three dogs that have missed their feed on the tundra. */
const HUNGRY_TEAM = [
  { type: 'addTeam', dogs: 3 },
  { type: 'balanceLoads' },
  { type: 'typeLegs', legs: [{ miles: 200, terrain: 'tundra' }] },
  { type: 'travel', minutes: 60 },
  { type: 'serveMeal' },
];
const dogFood = ({ c }) => ({
  type: 'addItem',
  holder: c.vehicles.at(-1)?.id,
  count: 200,
  ware: c.house.catalogue.find(({ name }) => name === 'Dog food'),
});
const axebeaks = (c) => c.animals.filter(({ kind }) => kind === 'axebeak');

export default {
  addTeam: { input: ({ pick }) => ({ dogs: pick([0, 1, 3, 8]) }) },
  addAnimals: { input: ({ pick }) => ({ kind: pick(BREEDS), rating: pick([1, 3]) }) },
  addVehicle: { input: ({ pick }) => ({ kind: pick(VEHICLE_KINDS) }) },
  editAnimal: {
    weight: 3,
    input: ({ c, id, pick }) => ({
      animal: id(c.animals),
      ...pick([
        { dead: true },
        { dead: false },
        { lost: true },
        { lost: false },
        { hp: 0 },
        { riding: true },
        { exhaustion: Array(5).fill('other') },
        { hitchedTo: null },
        { hitchedTo: id(c.vehicles) },
      ]),
    }),
  },
  editVehicle: {
    after: ['addVehicle'],
    input: ({ c, id, pick }) => ({
      vehicle: id(c.vehicles),
      name: 'Runner',
      secondBench: pick([true, false]),
    }),
  },
  removeFromStable: { input: ({ c, id }) => ({ id: id([...c.vehicles, ...c.animals]) }) },
  seat: {
    weight: 2,
    input: ofMember(({ c, id, pick }) => ({
      seat: pick([null, ...[true, false].map((driving) => ({ on: id(stable(c)), driving }))]),
    })),
  },
  setLandVehicles: { input: ofMember(({ pick }) => ({ proficiency: pick([0, 1, 2]) })) },
  balanceLoads: { weight: 3 },
  feedTheDogs: { eats: true, after: [...HUNGRY_TEAM, dogFood] },
  leadTheDogs: { after: [...HUNGRY_TEAM, { type: 'travel', minutes: 480 }] },
  setHandling: {
    input: ({ pick }) => ({ shareFreshFood: pick([true, false]), spreadOut: pick([true, false]) }),
  },
  assessAxebeak: { after: [AXEBEAK], input: ofMember(({ c, id }) => ({ animal: id(axebeaks(c)) })) },
  turnLoose: { after: [AXEBEAK, 'makeCamp'], input: ({ c, id }) => ({ animal: id(axebeaks(c)) }) },
  meetAxebeak: { after: [AXEBEAK, 'balanceLoads'] },
};
