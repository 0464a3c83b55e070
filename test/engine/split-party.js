import { effect } from '../../src/rules/party/boon-kinds';
import { Party } from '../party';

export const SCOUTS_OWN = ['Xan', 'Yeva', 'Zephyr', 'Quickrunner', 'Yak-hair scarf', 'Luck of the north'];
export const PARTYS_OWN = ['Ada', 'Bram', 'Aldersled'];

/** Ada and Bram with a sled, and Xan and Yeva, the Scouts, with another. All are in Bryn Shander at 08:00. */
export function splitParty() {
  const party = new Party().add('Ada').add('Bram').add('Xan').add('Yeva');
  party.do({ type: 'addTeam', dogs: 4 }).do({ type: 'addTeam', dogs: 4 });
  const [own, theirs] = party.c.vehicles;
  Object.assign(own, { name: 'Aldersled' });
  Object.assign(theirs, { name: 'Quickrunner' });
  party.c.animals.find(({ hitchedTo }) => hitchedTo === theirs.id).name = 'Zephyr';
  const ware = { ...party.c.house.catalogue[0], name: 'Yak-hair scarf' };
  party.do({ type: 'addItem', holder: party.id('Xan'), count: 1, ware: { ...ware, countsAs: [] } });
  const boon = { name: 'Luck of the north', holder: party.id('Xan'), endsAt: null, creditedOn: null };
  party.c.boons.push({ ...boon, id: 'luck', effects: [effect('cold-resistance')] });
  const members = [party.id('Xan'), party.id('Yeva')];
  return party.do({ type: 'splitParty', name: 'Scouts', members, vehicles: [theirs.id] });
}

/** Two walkers in fair weather at the ends of a road, Ada at West and Xan at East. */
export function roadApart(miles) {
  const party = new Party().add('Ada').add('Xan');
  const [west, east] = ['West', 'East'].map((name, index) => {
    const position = { x: 500 + index * miles, y: 500 };
    party.do({ type: 'savePlace', id: null, name, town: true, terrain: 'road', fishing: false, position });
    return party.c.places.at(-1).id;
  });
  party.do({ type: 'saveRoute', id: null, from: west, to: east, legs: [{ miles, terrain: 'road' }] });
  party.do({ type: 'placeParty', place: west });
  party.do({ type: 'splitParty', name: 'Scouts', members: [party.id('Xan')] });
  return party.doFor('Scouts', { type: 'placeParty', place: east });
}
