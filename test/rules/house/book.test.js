import { describe, expect, it } from 'vitest';
import { carriers } from '../../../src/rules/animals/carriers';
import { livestockForSale } from '../../../src/rules/towns/livestock';
import { partyPace } from '../../../src/rules/travel/speed';
import { animalsView } from '../../../src/views/animals';
import { travelView } from '../../../src/views/travel';
import { Party } from '../../party.js';

const byTheBook = () => new Party().do({ type: 'choosePreset', preset: 'book' });
const AN_HOUR = { type: 'travel', minutes: 60 };
const levels = ({ c }) => c.animals.map((dog) => dog.exhaustion.length);

function mushing(dogs = 6) {
  const party = byTheBook().add('Ada').do({ type: 'addTeam', dogs }).do({ type: 'balanceLoads' });
  return party.give(party.c.vehicles[0].id, { 'Dog food': 50, 'Dried rations': 5 });
}

describe('preset.book', () => {
  it('weighs a sled’s load, and does not measure it', () => {
    const party = mushing();
    party.give(party.c.vehicles[0].id, { 'Hay, 30 lb': 20 });
    expect(JSON.stringify(animalsView(party.c, party.g))).not.toMatch(/Crowded|Space used/);
  });

  it('does not call a sled with two passengers crowded', () => {
    const party = mushing().add('Bryn').add('Cole');
    for (const name of ['Bryn', 'Cole'])
      party.member(name).seat = { on: party.c.vehicles[0].id, driving: false };
    expect(JSON.stringify(animalsView(party.c, party.g))).not.toContain('Crowded');
    party.c.house = { ...party.c.house, animals: { ...party.c.house.animals, sledSpaceCounts: true } };
    expect(JSON.stringify(animalsView(party.c, party.g))).toContain('Crowded');
  });

  it('takes a sled 35 hours over 2 miles of mountain and 14 of tundra', () => {
    const legs = [
      { miles: 2, terrain: 'mountain' },
      { miles: 14, terrain: 'tundra' },
    ];
    const party = mushing().do({ type: 'typeLegs', destination: 'The lair', legs });
    const start = party.c.now;
    let [pulling, resting] = [0, 0];
    while (party.g.journey) {
      pulling -= party.c.now - party.do(AN_HOUR, () => 15).c.now;
      if (party.g.journey) resting -= party.c.now - party.do({ type: 'restTheDogs' }).c.now;
    }
    expect([pulling, resting, party.c.now - start]).toEqual([18 * 60, 17 * 60, 35 * 60]);
    expect(levels(party)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('spares a sleeper in dry warm clothing, and nobody without it', () => {
    const party = byTheBook().add('Ada').add('Bram', { gear: {} }).intoTheWild();
    party.do({ type: 'longRest' }, () => true);
    expect(party.asked.map(({ name }) => name)).toEqual(Array(8).fill('Bram'));
  });

  it('lifts one level on a long rest and none on a short one', () => {
    const party = byTheBook()
      .add('Ada')
      .set('Ada', { exhaustion: ['cold', 'cold'] });
    expect(party.do({ type: 'shortRest' }).member('Ada').exhaustion).toHaveLength(2);
    expect(party.do({ type: 'longRest' }).member('Ada').exhaustion).toHaveLength(1);
  });

  it('makes a day’s food of a ration or a pound of fresh food', () => {
    const party = byTheBook().add('Ada').add('Bram').intoTheWild();
    party.give(party.id('Ada'), { 'Fresh food': 1, 'Dried rations': 3 }).do({ type: 'halt', minutes: 600 });
    expect([party.poundsOf('Fresh food'), party.poundsOf('Dried rations')]).toEqual([0, 4]);
    expect(party.c.members.map((member) => member.daysWithoutFood)).toEqual([0, 0]);
  });

  it('lets CON 14 go five days without food, and heal fully meanwhile', () => {
    const party = byTheBook()
      .add('Ada', { scores: { con: 14 }, maxHp: 50 })
      .intoTheWild();
    party
      .do({ type: 'halt', minutes: 5 * 1440 })
      .set('Ada', { hp: 10 })
      .do({ type: 'longRest' });
    expect(party.member('Ada')).toMatchObject({ hp: 50, daysWithoutFood: 5, exhaustion: [] });
    expect(party.do({ type: 'halt', minutes: 120 }).member('Ada').exhaustion).toEqual(['hunger']);
  });

  it.each([2, 16])('gives a team of %i the pace of any other', (dogs) => {
    const { c, g } = mushing(dogs);
    expect(['mountain', 'tundra', 'road'].map((terrain) => partyPace(c, g, terrain).mph)).toEqual([
      0.5, 1, 3,
    ]);
  });

  it.each([
    [1, 60],
    [2, 420],
    [6, 1860],
  ])('lets %i dogs take %i lb besides the sled, and no more', (dogs, pounds) => {
    const { c, g } = mushing(dogs);
    expect(carriers(c, g)[0]).toMatchObject({ limit: pounds, most: pounds });
  });

  it('lets anyone drive', () => {
    const party = mushing(8);
    const warnings = ({ c, g }) => animalsView(c, g).carriers[0].badges.map(({ text }) => text);
    expect(warnings(party)).toEqual([]);
    expect(warnings(party.house({ animals: { mushersNeedTraining: true } }))[0]).toMatch(/^Untrained/);
  });

  it('gives each dog a level for each rest missed, drops none, and lifts one a night', () => {
    const party = mushing(2).headFor(30, 'tundra').do(AN_HOUR).do(AN_HOUR).do(AN_HOUR);
    expect(levels(party)).toEqual([2, 2]);
    expect(carriers(party.c, party.g)[0].pulling).toHaveLength(2);
    const halted = party.c.now;
    expect(party.do({ type: 'restTheDogs' }).c.now - halted).toBe(60);
    expect(levels(party)).toEqual([2, 2]);
    expect(levels(party.do({ type: 'longRest' }))).toEqual([1, 1]);
  });

  it('owes one hour’s rest to a team that had run three before the switch', () => {
    const party = mushing().do({ type: 'choosePreset', preset: 'icewind-dale' }).headFor(30, 'tundra');
    party.do({ type: 'travel', minutes: 180 }).do({ type: 'choosePreset', preset: 'book' });
    expect(party.do({ type: 'restTheDogs' }).c.now % 1440).toBe(12 * 60);
  });

  it('rolls nothing for axebeaks that are roped together all day', () => {
    const party = byTheBook().add('Ada').add('Bram');
    party.do({ type: 'addAnimals', kind: 'axebeak', count: 2, rating: 1 }).do({ type: 'balanceLoads' });
    party.do({ type: 'setHandling', spreadOut: false }).headFor(8, 'tundra').do({ type: 'runTheDay' }, []);
    expect(party.c.now % 1440).toBe(16 * 60);
    expect(JSON.stringify(animalsView(party.c, party.g))).not.toMatch(/Rating|Next check|will meet/);
    expect(() => party.do({ type: 'meetAxebeak' })).toThrow('no tempers');
  });

  it('sells a sled for 20 gp, and a dog or an axebeak for 50', () => {
    const { c } = byTheBook();
    const prices = livestockForSale(c, c.places[0])
      .filter(({ name }) => /^(Dogsled|Sled dog|Axebeak)/.test(name))
      .map(({ name, priceCp }) => [name, priceCp / 100]);
    expect(Object.fromEntries(prices)).toEqual({ Dogsled: 20, 'Sled dog': 50, Axebeak: 50 });
  });

  it.each([
    ['calm', 11, false],
    ['calm', 10, true],
    ['blizzard', 10, true],
  ])('in %s mountains, after a total of %i, offers an avalanche: %s', (weather, total, offers) => {
    const party = byTheBook().add('Ada').headFor(5, 'mountain').weather(weather, 2).do(AN_HOUR, [total]);
    expect(travelView(party.c, party.g).offersAvalanche).toBe(offers);
    expect(party.stopped).toBe(offers ? 'Ada has led the way under a slope that could slide.' : null);
    party.do({ type: 'halt', minutes: 1 });
    expect(travelView(party.c, party.g).offersAvalanche).toBe(false);
  });

  it('separates nobody on a mountain in clear weather', () => {
    const party = byTheBook().add('Ada').add('Bram').headFor(5, 'mountain').do(AN_HOUR, [2]);
    expect(party.c.groups).toHaveLength(1);
  });

  it('has the blizzard die on', () => {
    expect(byTheBook().c.house.encounters.blizzardDie).toBe(true);
  });
});
