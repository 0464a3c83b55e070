import { describe, expect, it } from 'vitest';
import { hazardQueries } from '../../../src/views/hazards/queries';
import { seedStreams } from '../../../src/rules/basics/dice/generator';
import { runCommand } from '../../../src/engine/run';
import { afterSlide, hideIn, place, sceneView, travellers } from './scenes';

const DIG = { type: 'digOut', until: 'news' };
const fail = () => false;
const minutes = (party) => party.g.hazards.scene.seconds / 60;

describe('avalanche.burial', () => {
  it('gives levels and attempts by the table, then 0 HP at 30 minutes and death at 45', () => {
    const party = afterSlide(travellers(['Ada']), { under: ['Ada'] });
    const stopped = party.c.now;
    const steps = Array.from({ length: 6 }, () => {
      const [ask] = party.do(DIG, fail).asked;
      return [
        minutes(party),
        party.member('Ada').exhaustion.length,
        ask?.dc,
        ask?.notes[0].startsWith('Disadvantage'),
      ];
    });
    expect(steps).toEqual([
      [5, 0, 20, false],
      [10, 1, 21, true],
      [15, 2, 22, true],
      [20, 3, 23, true],
      [25, 4, 24, true],
      [30, 5, undefined, undefined],
    ]);
    expect(party.member('Ada')).toMatchObject({ hp: 0, dead: false, deathSaves: { stable: true } });
    expect(sceneView(party).victims[0].air.minutes).toBe(15);
    party.do(DIG);
    expect(party.member('Ada')).toMatchObject({ dead: true, exhaustion: Array(6).fill('burial') });
    expect(party.c).toMatchObject({ now: stopped + 45, groups: [{ hazards: { scene: null } }] });
  });

  it('frees the partly buried after 5 minutes', () => {
    const party = afterSlide(travellers(['Ada']), { under: [], onTop: ['Ada'] });
    const { now } = party.c;
    expect(party.do(DIG).c).toMatchObject({ now: now + 5, groups: [{ hazards: { scene: null } }] });
  });

  it('shows the next attempt as it will be, after the level that comes with it', () => {
    const party = afterSlide(travellers([]).add('Ada', { scores: { str: 20 } }), { under: ['Ada'] }).do(DIG, [
      false,
    ]);
    // A 16 or more on both of two d20s: 1 in 16.
    expect(sceneView(party).victims[0].badges[0].text).toBe('DC 21 attempt in 5 minutes: 6%');
    expect(party.do(DIG, [21]).g.hazards.ending.lines[0].text).toContain('clawed out after 10 minutes');
  });

  it('adds its levels to earlier ones, and the clock says so', () => {
    const party = afterSlide(travellers(['Ada']).set('Ada', { exhaustion: ['cold', 'cold', 'cold'] }), {
      under: ['Ada'],
    });
    const { now } = party.c;
    expect(sceneView(party).victims[0].air.minutes).toBe(20);
    while (party.g.hazards.scene) party.do(DIG, fail);
    expect([party.member('Ada').dead, party.c.now - now]).toEqual([true, 20]);
  });

  it('under the harsher reading gives a level every 5 minutes and an attempt every round, 1 harder each time until it is out of reach', () => {
    const party = travellers([], { house: { hazards: { burial: { harsh: true } } } });
    afterSlide(party.add('Ada', { maxHp: 100, scores: { str: 16 } }), { under: ['Ada'] });
    expect(party.do({ ...DIG, until: 'round' }, [false]).g.hazards.scene.seconds).toBe(6);
    expect(party.do(DIG, fail).asked.map((ask) => ask.dc)).toEqual([21, 22, 23]);
    expect([minutes(party), party.member('Ada').exhaustion.length]).toEqual([5, 1]);
    expect(sceneView(party).victims[0].air.minutes).toBe(25);
  });

  it('ends at once when magic frees the last victim', () => {
    const party = afterSlide(travellers(['Ada']), { under: ['Ada'] });
    expect(party.do({ type: 'escapeByMagic', member: party.id('Ada') }).g.hazards.scene).toBeNull();
  });
});

describe('avalanche.rescue', () => {
  const twoUnder = (names = ['Ada', 'Bo', 'Cy']) =>
    hideIn(afterSlide(travellers(names), { under: ['Ada', 'Bo'] }), { Ada: 1, Bo: 5 });

  it('gives one rescuer 2 in 6 for the first sector, and 2 in 5 after an empty one', () => {
    const party = twoUnder();
    expect(sceneView(party).odds.text).toBe('2 in 6');
    expect(sceneView(party.do(DIG, fail)).odds.text).toBe('2 in 5');
    expect(minutes(party)).toBe(5);
  });

  it('puts one of two victims in the first sector a third of the time, and never both', () => {
    const party = travellers(['Ada', 'Bo', 'Cy']).do({
      type: 'loadSlope',
      from: 'party',
      upslopeFeet: 0,
      widthFeet: 300,
      rounds: 1,
    });
    place(party, 'Cy', 2000)
      .do({ type: 'setOffSlide' }, () => 1)
      .house({ hazards: { burial: { dc: 50, digDcs: { 0: 50 } } } });
    const found = Array.from({ length: 3000 }, (_, seed) => {
      const start = { ...party.c, diceMode: 'app', dice: seedStreams(seed)[0] };
      const { campaign } = runCommand(runCommand(start, { type: 'runSlideRound' }).campaign, DIG);
      return campaign.groups[0].hazards.scene.sectors[0].found.length;
    });
    expect(Math.max(...found)).toBe(1);
    // Three standard errors are 0.026.
    expect(Math.abs(found.filter(Boolean).length / 3000 - 1 / 3)).toBeLessThan(0.026);
  }, 60_000);

  it.each([100, 200, 300, 400])('cuts a slide %i ft wide into sectors of 10,000 sq ft', (widthFeet) => {
    expect(sceneView(afterSlide(travellers(['Ada']), { under: ['Ada'], widthFeet })).sectors).toHaveLength(
      widthFeet / 50,
    );
  });

  it('doubles victims up only once every sector has one', () => {
    const under = ['Ada', 'Bo', 'Cy', 'Di'];
    const { c } = afterSlide(travellers(under), { under, widthFeet: 100 });
    expect(
      hazardQueries
        .whereBuried(c, c.groups[0])
        .map(({ sector }) => sector)
        .toSorted(),
    ).toEqual([0, 0, 1, 1]);
  });

  it('takes two rescuers 2.5 minutes, and the freed join in', () => {
    const party = twoUnder(['Ada', 'Bo', 'Cy', 'Di']);
    const { now } = party.c;
    party.do({ type: 'sendRescuers', members: [party.id('Cy'), party.id('Di')], sector: 1 }).do(DIG);
    expect(minutes(party)).toBe(2.5);
    party
      .do({ type: 'sendRescuers', members: ['Ada', 'Cy', 'Di'].map((name) => party.id(name)), sector: 5 })
      .do(DIG);
    // 150 s and 100 s, charged as 5 whole minutes.
    expect(party.c).toMatchObject({ now: now + 5, groups: [{ hazards: { scene: null } }] });
  });

  it('lets rescuers split up', () => {
    const party = twoUnder(['Ada', 'Bo', 'Cy', 'Di']).do({ type: 'splitRescuers' }).do(DIG, [false]);
    expect(
      sceneView(party)
        .sectors.slice(0, 2)
        .map((sector) => sector.news),
    ).toEqual(['Empty', 'Ada']);
    expect(minutes(party)).toBe(5);
  });

  it('takes twice as long while any victim is unconscious', () => {
    const party = twoUnder().set('Bo', { hp: 0 });
    party.do({ type: 'stabilise', member: party.id('Bo') });
    expect(sceneView(party).sectors[0].news).toBe('10 minutes');
    expect(sceneView(party.do(DIG, [false])).sectors[0]).toMatchObject({ searched: false, share: 0.5 });
  });

  it('shows and records the same wherever the victims lie', () => {
    const [one, other] = [twoUnder(), hideIn(twoUnder(), { Ada: 4, Bo: 2 })].map((party) =>
      party.do(DIG, fail),
    );
    expect(sceneView(one)).toEqual(sceneView(other));
    expect(one.journal).toEqual(other.journal);
  });

  it('ends when the last victim has been removed from the campaign', () => {
    const party = afterSlide(travellers(['Ada', 'Bo']), { under: ['Ada'] });
    party.do({ type: 'removeMember', member: party.id('Ada') }, ['take']);
    expect(sceneView(party).wait).toBeNull();
    expect(party.do(DIG).g.hazards.scene).toBeNull();
  });

  it('when called off, frees the living and leaves the dead behind', () => {
    const party = twoUnder().set('Bo', { dead: true }).do({ type: 'callOffScene' });
    expect(party.c.members.map((member) => member.away)).toEqual([false, true, false]);
  });
});
