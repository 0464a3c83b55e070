import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/rules/basics/sentences';
import { PRESETS } from '../../../src/rules/state/house/presets';
import { place, sceneView, travellers } from './scenes';

const SLOPE = { type: 'loadSlope', from: 'party', upslopeFeet: 300, widthFeet: 300, rounds: 6 };
const TURN = { type: 'takeSlideTurn' };
const ROUND = { type: 'runSlideRound' };

const standing = (party) => sceneView(party).order.find((turn) => turn.runner).runner.standing.text;
const least = (ask) => (ask.dc === null ? ask.min : false);

describe('avalanche.slide', () => {
  it.each([
    ['icewind-dale', [1, 1, 1, 1, 1, 1], 94],
    ['merciless', [1, 1, 2, 2, 3, 3], 88],
  ])(
    'has run 200, 600, 1,200, 1,800, 2,400 and 3,000 ft after each round, in %s for %j dice',
    (preset, dice, hp) => {
      const party = travellers(['Ada'], { house: { hazards: PRESETS[preset].house.hazards } })
        .do({ ...SLOPE, upslopeFeet: 0 })
        .do({ type: 'setOffSlide' }, [1]);
      const rounds = Array.from({ length: 6 }, () =>
        party.do(ROUND, least).asked.find((ask) => ask.dc === null),
      );
      expect(rounds.map((ask) => ask.notes[0].split(', ')[0])).toEqual(
        ['200', '600', '1,200', '1,800', '2,400', '3,000'].map((feet) => `Carried ${feet} ft`),
      );
      expect(rounds.map((ask) => ask.roll)).toEqual(dice.map((count) => `${count}d6`));
      expect(party.told).toContain('The slide stops after 3,000 ft.');
      expect(party.member('Ada').hp).toBe(hp);
    },
  );

  it.each([
    ['lead', 200],
    ['rear', -220],
  ])('rolls its width, its distance from the %s and its rounds', (from, centre) => {
    const party = travellers(['Ada', 'Bo', 'Cy']).do({ type: 'loadSlope', from, upslopeFeet: 0 }, [3, 2, 5]);
    expect(party.asked.map((ask) => ask.roll)).toEqual(['1d4', '1d4', '1d6']);
    expect(sceneView(party)).toMatchObject({ widthFeet: 300, lengthFeet: 200, centre, rounds: 5 });
    expect(sceneView(party).order.map((turn) => turn.runner.along)).toEqual([0, -10, -20]);
    expect(party.journal.at(-1).to).toBe('dm');
  });

  it('is spotted by one DC 10 Nature check, and a party that goes round loses no time', () => {
    const party = travellers(['Ada', 'Bo']).do(SLOPE);
    const { now } = party.c;
    // Two 45% misses: 1 − 0.2025.
    expect(sceneView(party).spot.hint).toBe('DC 10, 80% to spot it');
    party.do({ type: 'spotSlope' }, [9, 10]).do({ type: 'callOffScene' });
    expect(party.told).toContain('Bo can see that the slope is loaded.');
    expect(party.c).toMatchObject({ now, groups: [{ hazards: { scene: null } }] });
  });

  it('moves on counts 10 and 0, and loses ties', () => {
    const party = travellers(['Ada', 'Bo', 'Cy']).do(SLOPE).do({ type: 'setOffSlide' }, [-1, 10, 9]);
    const order = sceneView(party).order.map((turn) => turn.runner?.member.name ?? turn.initiative);
    expect(order).toEqual(['Bo', 10, 'Cy', 0, 'Ada']);
  });

  it('lets a dash of twice the speed reach the edge, and ends if nobody is caught', () => {
    const party = place(travellers(['Ada']).do({ ...SLOPE, rounds: 2 }), 'Ada', 90).do(
      { type: 'setOffSlide' },
      [15],
    );
    const { now } = party.c;
    expect(standing(party)).toBe('60 ft to safety: 1 dash');
    expect(sceneView(party).turn.dashes.map((dash) => dash.hint)).toEqual(['180 ft short', 'Gets clear']);
    party
      .do({ ...TURN, side: 'ahead' })
      .do(ROUND)
      .do(ROUND);
    expect(party.g.hazards).toMatchObject({ scene: null, ending: { lines: ['Nobody was caught.'] } });
    expect(party.c.now).toBe(now + 1);
  });

  it.each([
    [10, '120 ft to safety: 2 dashes', 100],
    [9, 'Too late: 120 ft, 2 dashes', 99],
  ])('says beforehand whether initiative %i leaves time to get clear', (initiative, text, hp) => {
    // The front passes 300 ft on count 10 of round 2.
    const party = place(travellers(['Ada']).do(SLOPE), 'Ada', 30).do({ type: 'setOffSlide' }, [initiative]);
    expect(standing(party)).toBe(text);
    expect(party.do(ROUND).do(ROUND, least).member('Ada').hp).toBe(hp);
  });

  it('halves the damage on the better of a STR and a DEX save at DC 15', () => {
    const party = travellers([]).add('Ada', { maxHp: 20, scores: { str: 16, dex: 12 } });
    party
      .do({ ...SLOPE, upslopeFeet: 0 })
      .do({ type: 'setOffSlide' }, [1])
      .do(ROUND, [15, 5]);
    expect(party.asked[0]).toMatchObject({ notes: ['Strength save', 'STR +3'], dc: 15, roll: '+3' });
    expect(party.member('Ada').hp).toBe(18);
  });

  it('settles the round’s damage when the ground stops it early', () => {
    const party = travellers(['Ada'])
      .do({ ...SLOPE, upslopeFeet: 0 })
      .do({ type: 'setOffSlide' }, [1]);
    party.do(TURN).do({ type: 'stopSlide' }, [false, 6, false]);
    expect(party.member('Ada').hp).toBe(94);
    expect(party.g.hazards.scene.kind).toBe('rescue');
  });

  it('does not slow a runner with a fallen friend, who gets no save and is buried', () => {
    const party = travellers(['Ada', 'Bo'])
      .set('Bo', { hp: 0 })
      .do({ ...SLOPE, upslopeFeet: 0, widthFeet: 100, rounds: 1 });
    party.do({ type: 'setOffSlide' }, [20]).do(ROUND, [3]);
    expect(party.told).toContain('Ada dashes 55 ft and is clear.');
    expect(party.told).toContain('Bo is buried.');
  });

  it('lets magic take someone out, who still saves for a round in which they were carried', () => {
    const party = travellers(['Ada'])
      .do({ ...SLOPE, upslopeFeet: 0, rounds: 1 })
      .do({ type: 'setOffSlide' }, [1]);
    party
      .do(TURN)
      .do({ type: 'escapeByMagic', member: party.id('Ada') })
      .do(TURN, [false, 4]);
    expect(party.g.hazards.ending.lines.map(textOf)).toEqual([
      'Ada was carried 100 ft, took 4 damage and escaped by magic.',
    ]);
  });

  it('lists the sleds and animals that it runs over, where their drivers stood', () => {
    const party = travellers(['Ada', 'Bo']).do({ type: 'addTeam', dogs: 4 }).do({ type: 'addTeam', dogs: 6 });
    const [first, second] = party.c.vehicles;
    party.do({ type: 'seat', member: party.id('Ada'), seat: { on: first.id, driving: true } });
    party.do({ type: 'seat', member: party.id('Bo'), seat: { on: second.id, driving: true } });
    place(place(party.do({ ...SLOPE, rounds: 2 }), 'Ada', 100), 'Bo', 500);
    expect(sceneView(party).beasts).toEqual([`${first.name} with 4 dogs`]);
    party.do({ type: 'setOffSlide' }, [20, 20]).do(ROUND).do(ROUND);
    expect(party.g.hazards.ending.lines.map(textOf)).toEqual([
      'Nobody was caught.',
      `In its path, for the DM to rule on: ${first.name} with 4 dogs.`,
    ]);
  });

  it('passes the turn on when its member is removed', () => {
    const party = travellers(['Ada', 'Bo']).do(SLOPE).do({ type: 'setOffSlide' }, [20, 15]);
    expect(sceneView(party.do({ type: 'removeMember', member: party.id('Ada') }, ['take'])).turn.name).toBe(
      'Bo',
    );
  });
});
