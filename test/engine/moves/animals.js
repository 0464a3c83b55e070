import { BREEDS, VEHICLE_KINDS } from '../../../src/rules/state/animals';
import { ofMember, stable } from '../move-parts';

const AXEBEAK = { type: 'addAnimals', kind: 'axebeak' };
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
  setHandling: {
    input: ({ pick }) => ({ shareFreshFood: pick([true, false]), spreadOut: pick([true, false]) }),
  },
  assessAxebeak: { after: [AXEBEAK], input: ofMember(({ c, id }) => ({ animal: id(axebeaks(c)) })) },
  turnLoose: { after: [AXEBEAK, 'makeCamp'], input: ({ c, id }) => ({ animal: id(axebeaks(c)) }) },
  meetAxebeak: { after: [AXEBEAK, 'balanceLoads'] },
};
