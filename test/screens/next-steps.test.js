import { describe, expect, it } from 'vitest';
import { extraSeat, feedWanted } from '../../src/views/animal-needs';
import { outfitPreview } from '../../src/views/forms';
import { haltForm } from '../../src/views/halt';
import { partyView } from '../../src/views/party';
import { townQueries } from '../../src/views/town/queries';
import { Party } from '../party';
import { fiveOnFoot, fiveWithDogs, fiveWithFourSeats } from './parties';

describe('riding as extra load', () => {
  it('is offered to the one walker who holds two teams to a snowshoe’s pace', () => {
    expect(extraSeat(fiveWithFourSeats().c, fiveWithFourSeats().g).hint).toMatch(
      /^On Sled \d: 0.5 to 6 mph$/,
    );
  });

  it('says that the gain waits for the last of several walkers', () => {
    expect(extraSeat(fiveWithFourSeats().add('Finn').c, fiveWithFourSeats().add('Finn').g).hint).toMatch(
      /6 mph once all ride$/,
    );
  });

  it('is not offered with nothing to ride, a seat free or nobody walking', () => {
    const seatsFree = fiveOnFoot().do({ type: 'addTeam', dogs: 8 });
    for (const { c } of [fiveOnFoot(), seatsFree, fiveWithDogs()])
      expect(extraSeat(c, c.groups[0])).toBeNull();
  });

  it('is not offered where the sled could no longer move', () => {
    // Two dogs drag 500 lb at most, and five people weigh 800.
    const party = fiveOnFoot().do({ type: 'addTeam', dogs: 2 });
    const on = party.c.vehicles[0].id;
    party.do({ type: 'seat', member: party.id('Ada'), seat: { on, driving: true } });
    party.do({ type: 'seat', member: party.id('Bram'), seat: { on, driving: false } });
    expect(extraSeat(party.c, party.g)).toBeNull();
  });
});

describe('feed', () => {
  it('is topped up to five days, in whole bales', () => {
    const party = fiveWithFourSeats().do({ type: 'addAnimals', kind: 'riding-horse', count: 2 });
    party.give(party.c.vehicles[0].id, { 'Dog food': 20 });
    // 16 dogs at 4 lb a day, and 2 horses at a 30 lb bale.
    expect(feedWanted(party.c, party.g)).toMatchObject([
      { label: 'Add dog food', count: 300 },
      { label: 'Add hay', count: 10 },
    ]);
    expect(feedWanted(fiveWithDogs().c, fiveWithDogs().g)).toEqual([]);
  });

  it('is offal for axebeaks', () => {
    const party = fiveOnFoot().do({ type: 'addAnimals', kind: 'axebeak', count: 1 });
    expect(feedWanted(party.c, party.g)).toMatchObject([{ label: 'Add offal' }]);
  });

  it('is missed by Outfit for winter, which says so', () => {
    const warnings = ({ c }) => outfitPreview(c, c.groups[0], { pay: false }).warnings;
    expect(warnings(fiveWithFourSeats())).toEqual([expect.stringContaining('feed')]);
    expect(warnings(fiveWithDogs())).toEqual([]);
  });
});

it('the first steps are offered from the first member until the course is set', () => {
  const party = new Party();
  expect(partyView(party.c, party.g).firstSteps).toBeNull();
  party.add('Ada').add('Bram', { gear: {} });
  expect(partyView(party.c, party.g).firstSteps).toEqual({
    undressed: '1 without warm clothing',
    animals: null,
  });
  expect(partyView(party.headFor(3, 'road').c, party.headFor(3, 'road').g).firstSteps).toBeNull();
});

it('only a blizzard that is blowing can be waited out, and only until its first lull', () => {
  const party = fiveOnFoot().intoTheWild().weather('blizzard', 4, 3);
  expect(haltForm(party.c, party.g).blizzard).toBeNull();
  party.weather('blizzard', 2);
  expect(haltForm(party.c, party.g).blizzard).toEqual({
    minutes: 120,
    hint: 'Until 10:00 today, with no camp made',
  });
  expect(haltForm(party.do({ type: 'makeCamp' }).c, party.do({ type: 'makeCamp' }).g).blizzard.hint).toBe(
    'Until 10:00 today',
  );
});

it('a night at the inn ends eight hours after bedtime, or after a late arrival', () => {
  const party = fiveOnFoot();
  expect(townQueries.tonight(party.c, party.g)).toEqual({ eveningMinutes: 14 * 60, hint: 'Up at 06:00' });
  party.do({ type: 'halt', minutes: 15 * 60 });
  expect(townQueries.tonight(party.c, party.g)).toEqual({ eveningMinutes: 0, hint: 'Up at 07:00' });
});
