import { describe, expect, it } from 'vitest';
import { addSpot, forgetIdleSpots } from '../../../src/rules/map/spots';
import { Party } from '../../party';
import { travel, viewOf } from '../scenes';

describe('an unnamed spot', () => {
  const site = (place) => ({ name: 'There', place });

  it.each([
    ['nothing', () => {}, false],
    ['a group', (c, id) => (c.groups[0].at = id), true],
    ['a course', (c, to) => (c.groups[0].journey = { origin: 'targos', legs: [{ to }] }), true],
    ['a body', (c, id) => (c.members[0].liesAt = id), true],
    ['a sled', (c, leftAt) => c.vehicles.push({ leftAt }), true],
    ['a cache', (c, holder) => (c.items = [{ holder }]), true],
    ['a route', (c, from) => (c.routes = [{ from, to: 'targos' }]), true],
    ['a deadline', (c, place) => (c.events = [{ place }]), true],
    ['a timetable', (c, id) => (c.timetables = [{ origin: null, stops: [site(id)], round: null }]), true],
    ['a mover', (c, id) => (c.timetables = [{ stops: [], round: { visits: [site(id)] } }]), true],
    ['a debt', (c, id) => (c.towns.owedCp[id] = 5), true],
    ['an order', (c, place) => c.towns.orders.push({ place }), true],
    ['a buyer', (c, place) => c.towns.finds.push({ buyer: { place } }), true],
  ])('is kept only if something refers to it: %s', (_, refer, isKept) => {
    const { c, g } = new Party().add('Ada');
    const { id } = addSpot(c, g, c.places[0].position);
    refer(c, id);
    Object.defineProperty(c, 'tables', {
      enumerable: true,
      get: () => expect.unreachable('The tables were read.'),
    });
    forgetIdleSpots(c);
    expect(c.places.some((place) => place.id === id)).toBe(isKept);
  });
});

describe('a body that was put down', () => {
  it('is taken up only where it lies', async () => {
    const party = new Party().add('Ada').add('Bram').headFor(9, 'road').do(travel(1));
    const carry = (away) => party.do({ type: 'setAway', member: party.id('Bram'), away });
    party.set('Bram', { dead: true });
    const { id, name } = carry(true).c.places.find((place) => place.id === party.g.at);
    party.do(travel(1));
    const { badges } = (await viewOf(party, 'party')).members[1];
    expect(badges.map(({ text }) => text)).toEqual(['Dead', `Lies at ${name}`]);
    expect(() => carry(false)).toThrow(`Bram’s body lies at ${name}. Go there to take it up.`);
    party.do({ type: 'placeParty', place: id });
    expect(carry(false).member('Bram')).toMatchObject({ away: false, liesAt: null });
  });
});
