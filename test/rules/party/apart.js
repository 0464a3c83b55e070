import { Party } from '../../party';

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const placeId = ({ c }, name) => c.places.find((place) => place.name === name).id;
export const order = (given) => ({ type: 'setStandingOrder', order: given });

export function splitOff(party, name, ...members) {
  return party.do({ type: 'splitParty', name, members: members.map((member) => party.id(member)) });
}

/** Ada and Bram are the party, and Cora and Dag the Scouts. All are in Bryn Shander, with tents, bedrolls and two weeks' food. */
export function twoGroups(options) {
  const party = new Party(options);
  for (const name of ['Ada', 'Bram', 'Cora', 'Dag']) party.add(name, { level: 5, scores: { str: 20 } });
  party.do({ type: 'outfit', foodDays: 14, woodPounds: 0 });
  return splitOff(party, 'Scouts', 'Cora', 'Dag');
}

/** Adds a place in the wild, far from every other, at so many miles east and north of one spot. */
export function addPlace(party, name, east, north, more = {}) {
  const position = { x: 200 + east, y: 200 + north };
  const details = { name, town: false, terrain: 'tundra', fishing: false, position, ...more };
  return party.do({ type: 'savePlace', id: null, ...details });
}

export function addRoad(party, from, to, miles) {
  const ends = { from: placeId(party, from), to: placeId(party, to) };
  return party.do({ type: 'saveRoute', id: null, ...ends, legs: [{ miles, terrain: 'road' }] });
}

export const put = (party, group, place) =>
  party.doFor(group, { type: 'placeParty', place: placeId(party, place) });
export const send = (party, group, place) =>
  party.doFor(group, { type: 'setDestination', place: placeId(party, place) });

export const toldOf = (party, group) =>
  party.journal.filter((entry) => entry.group?.name === group).map(({ text }) => text);
