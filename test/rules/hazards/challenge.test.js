import { describe, expect, it } from 'vitest';
import { partyView } from '../../../src/views/party';
import { sceneView, travellers } from './scenes';

const RELENT = { type: 'ruleOnChallenge', ruling: 'relief' };

function stranded({ names = ['Ada'], sheet = {}, rules = {}, ...start } = {}) {
  const party = travellers([], { house: { hazards: { challenge: rules } } });
  for (const name of names) party.add(name, { level: 10, maxHp: 40, ...sheet });
  return party.do({ type: 'startChallenge', daysARound: 7, ...start });
}

function attempt(party, skill, rolls, name = 'Ada') {
  return party.do({ type: 'winterCheck', member: party.id(name), skill }, rolls);
}

/** Each loses 1 surge a failure, and makes or fails every death save. */
function fail(party, times, saves = true) {
  for (let i = 0; i < times; i++)
    party.do({ type: 'ruleOnChallenge', ruling: 'failure' }, (ask) => (ask.dc === null ? 1 : saves));
  return party;
}

const dcs = (party) => sceneView(party).skills.map((skill) => skill.dc);
const surges = (party) => sceneView(party).rows.map((row) => row.member.role);

describe('challenge.checks', () => {
  it('is lost when a wandering monster kills everyone', () => {
    const party = stranded().do({ type: 'meetMonster', name: 'a yeti' });
    party.do({ type: 'afterFight', minutes: 1, members: [{ member: party.id('Ada'), dead: true }] });
    expect(party.g.hazards).toMatchObject({
      scene: null,
      ending: { title: expect.stringContaining('is lost') },
    });
  });

  it('has someone stable come round in the days of a round', () => {
    const party = stranded().set('Ada', { hp: 0 });
    party.do({ type: 'stabilise', member: party.id('Ada') }, [4]).do({ type: 'endWinterRound' });
    expect(party.member('Ada').hp).toBe(1);
  });

  it('has DCs of 10, 15 and 20 in 5th-edition terms', () => {
    expect(dcs(stranded())).toEqual([20, 10, 15, 15, 20, 20]);
  });

  it.each([
    [1, 8, 12, 19],
    [10, 13, 18, 26],
    [21, 19, 26, 35],
    [30, 24, 32, 42],
  ])('has the 4th-edition DCs of level %i', (level, easy, moderate, hard) => {
    expect(dcs(stranded({ terms: '4e', sheet: { level } }))).toEqual([
      hard,
      easy,
      moderate,
      moderate,
      hard,
      hard,
    ]);
  });

  it('uses the bonuses and surges that the DM enters for the 4th edition', () => {
    const party = stranded({ terms: '4e' }).set('Ada', { exhaustion: ['cold'] });
    const bonuses = { athletics: 1, nature: 12, perception: 3, diplomacy: 4, endurance: 5, stealth: 6 };
    party.do({
      type: 'changeChallenge',
      daysARound: 7,
      sheets: { [party.id('Ada')]: { surges: 3, bonuses } },
    });
    expect(attempt(party, 'nature', [12, 4]).asked[0]).toMatchObject({ roll: '+12', notes: ['Nature +12'] });
    expect(surges(party)).toEqual(['0 surges']);
    expect(party.member('Ada').hitDice[0].spent).toBe(0);
  });

  it('takes the better of Nature and Survival', () => {
    const party = attempt(stranded({ sheet: { scores: { wis: 14 } } }), 'nature', [10]);
    expect(party.asked[0]).toMatchObject({ title: 'Survival check', roll: '+2' });
  });

  it.each([
    ['athletics', 3],
    ['perception', 3],
    ['diplomacy', 1],
  ])('caps %s at %i', (skill, cap) => {
    const party = stranded();
    for (let i = 0; i < cap; i++) attempt(party, skill, [true]);
    expect(() => attempt(party, skill)).toThrow('has given all that it can');
  });

  it('gives +2 on the next Nature check alone for Stealth, and charges nothing for a miss', () => {
    const party = attempt(attempt(stranded(), 'stealth', [false]), 'stealth', [true]);
    expect([1, 2].map(() => attempt(party, 'nature', [true]).asked[0].roll)).toEqual(['+2', '+0']);
    expect(sceneView(party).failures).toBe(0);
  });

  it('is won at 12 successes, each with its own line, while no hourly or daily rule runs', () => {
    const party = stranded({ names: ['Ada', 'Bo', 'Cy', 'Di', 'Ed'], sheet: { gear: {} } });
    const { now } = party.c;
    for (let i = 0; i < 12; i++) attempt(party, 'nature', [true], party.c.members[i % 5].name);
    const lines = party.journal
      .filter((entry) => entry.text.includes(': success'))
      .map((entry) => entry.details[0].replace(/^\w+/, ''));
    expect(new Set(lines).size).toBe(12);
    expect(party.g.hazards.ending.title).toBe('The winter challenge is won after 21 days.');
    expect(party.c.now).toBe(now + 21 * 1440);
    expect(party.member('Ada')).toMatchObject({ exhaustion: [], daysWithoutFood: 0 });
  });

  it('marks who is best at a skill', () => {
    const party = stranded().add('Bo', { scores: { str: 18 } });
    expect(sceneView(party).rows.map(({ checks: [athletics] }) => [athletics.odds, athletics.best])).toEqual([
      ['5%', false],
      ['25%', true],
    ]);
  });
});

describe('challenge.failures', () => {
  it('takes 40 HP to 30 and then to 20, with 1d4 and then 1d6 Hit Dice, sparing the last', () => {
    const party = attempt(stranded(), 'nature', [9, 4]);
    expect([party.asked[1].roll, party.member('Ada').hp, ...surges(party)]).toEqual([
      '1d4',
      30,
      '6 Hit Dice',
    ]);
    attempt(party, 'nature', [9, 6]);
    expect([party.asked[1].roll, party.member('Ada').hp, ...surges(party)]).toEqual(['1d6', 20, '1 Hit Die']);
  });

  it('leaves at least 1 HP, and raises nobody to half', () => {
    expect(fail(stranded().set('Ada', { hp: 4 }), 2).member('Ada').hp).toBe(1);
  });

  it('has death saves at +0 at three failures and −2 at five', () => {
    const party = fail(stranded(), 2);
    const saves = [1, 2, 3].map(() => fail(party, 1).asked[0]);
    expect(saves.map(({ roll, dc }) => [roll, dc])).toEqual([
      ['+0', 10],
      ['−1', 10],
      ['−2', 10],
    ]);
    expect(party.member('Ada')).toMatchObject({ hp: 0, dead: false });
  });

  it('keeps the usual death saves away from the dying, even after a fight', () => {
    const party = fail(stranded(), 3);
    party.do({ type: 'afterFight', minutes: 1, members: [{ member: party.id('Ada') }] });
    expect(() => party.do({ type: 'rollDeathSaves' })).toThrow('Nobody is dying.');
  });

  it('shows the dying as dying on other screens, until a failure is removed', () => {
    const party = fail(stranded(), 3);
    const states = () => partyView(party.c, party.g).members[0].badges.filter(({ icon }) => icon === 'down');
    expect(states()).toMatchObject([{ text: 'Dying', why: { rule: 'challenge.failures' } }]);
    party.do(RELENT);
    expect(states()).toEqual([]);
  });

  it('kills at the third failed save, and is lost when all are dead', () => {
    const party = fail(stranded(), 4, false);
    expect(party.member('Ada').dead).toBe(false);
    expect(fail(party, 1, false).g.hazards.ending.title).toContain('is lost');
  });

  it('lets the dying win, and gives them 1 HP', () => {
    const party = attempt(fail(stranded({ rules: { successes: 1 } }), 3), 'nature', [true]);
    expect([party.g.hazards.scene, party.member('Ada').hp]).toEqual([null, 1]);
  });

  it('allows no rest, but does allow a fight', () => {
    const party = fail(stranded(), 1);
    expect(() => party.do({ type: 'shortRest' }, () => true)).toThrow(
      'The clock waits for the winter challenge',
    );
    party.do({ type: 'afterFight', minutes: 5, members: [{ member: party.id('Ada'), hp: 12 }] });
    expect(party.member('Ada').hp).toBe(12);
  });
});

describe('challenge.relief', () => {
  it('takes a surge from every living member, a last Hit Die included', () => {
    const party = fail(stranded({ names: ['Ada', 'Bo'], sheet: { level: 2 } }), 2).do({
      type: 'spendSurges',
    });
    expect([sceneView(party).failures, ...surges(party)]).toEqual([1, '0 Hit Dice', '0 Hit Dice']);
    expect(sceneView(party).reliefs).toEqual([]);
    expect(() => party.do({ type: 'spendSurges' })).toThrow('Ada and Bo have none left.');
  });

  it.each([
    [true, 0],
    [false, 1],
  ])('counts a monster only if it is eaten: %s', (eaten, failures) => {
    const party = fail(stranded(), 1)
      .do({ type: 'meetMonster', name: 'a bear' })
      .do({ type: 'settleMonster', eaten });
    expect(sceneView(party)).toMatchObject({ failures, monster: null });
  });

  it('gives each member one Endurance check', () => {
    const party = attempt(
      attempt(fail(stranded({ names: ['Ada', 'Bo'] }), 2), 'endurance', [20]),
      'endurance',
      [19],
      'Bo',
    );
    expect(sceneView(party).failures).toBe(1);
    expect(() => attempt(party, 'endurance', [], 'Bo')).toThrow('Bo has had their one try.');
  });

  function withBody(eatingTheDead, good) {
    const party = fail(stranded({ names: ['Ada', 'Bo'], sheet: { good }, rules: { eatingTheDead } }), 2).set(
      'Bo',
      { dead: true },
    );
    return () => party.do({ type: 'eatCompanion', member: party.id('Bo') });
  }

  it('lets a body be eaten once', () => {
    const eat = withBody('barred', false);
    expect(sceneView(eat()).failures).toBe(1);
    expect(eat).toThrow('Bo cannot be eaten.');
  });

  it('leaves that open to all, bars it to the good, turns them evil or leaves it out, as the house rule has it', () => {
    expect(withBody('open', true)().member('Ada').good).toBe(true);
    expect(withBody('barred', true)).toThrow('Every survivor is good');
    expect(withBody('evil', true)().member('Ada').good).toBe(false);
    expect(withBody('off', false)).toThrow('Bo cannot be eaten.');
  });

  it('heals nothing, and applies a step again when it is reached again', () => {
    const party = fail(stranded(), 1).do(RELENT);
    expect(party.member('Ada').hp).toBe(30);
    expect(fail(party, 1).member('Ada').hp).toBe(20);
  });

  it('leaves the dying at 0 HP until the count is below three', () => {
    const party = fail(stranded(), 4);
    expect([1, 2].map(() => party.do(RELENT).member('Ada').hp)).toEqual([0, 1]);
  });
});
