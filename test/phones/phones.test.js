import { describe, expect, it } from 'vitest';
import { release, releaseAll } from '../../src/app/phones/claims';
import { useSaid } from '../../src/app/phones/said';
import { Party } from '../party';
import { PhoneTable } from './table';

const HOUR = { type: 'halt', minutes: 60 };
const SLOPE = { type: 'loadSlope', from: 'party', upslopeFeet: 0, widthFeet: 300, rounds: 3 };

/** Neither has warm clothing, so each hour brings a DC 10 save. */
const cold = (options) =>
  new Party(options)
    .add('Ada', { gear: {}, scores: { con: 14 }, level: 3, maxHp: 30 })
    .add('Bram', { gear: {} })
    .intoTheWild();

async function seated(party = cold(), screen = 'travel') {
  const table = await PhoneTable.of(party, screen);
  return { party, table, ada: await table.phoneFor('Ada'), bram: await table.phoneFor('Bram') };
}

async function atARoll(party) {
  const all = await seated(party);
  await all.table.do(HOUR);
  return all;
}

const memberIn = async ({ desk }, name) =>
  (await desk.stored()).campaign.members.find((member) => member.name === name);

describe('a claim', () => {
  it('gives nothing but names until the DM confirms it', async () => {
    const table = await PhoneTable.of(cold(), 'camp');
    const phone = await table.connect();
    await phone.claim('Ada');
    await phone.say({ type: 'job', job: 'fish' });
    await table.do(HOUR);
    expect(phone.heard.map(({ page }) => page.stage)).toEqual(['claiming', 'claiming']);
    expect((await memberIn(table, 'Ada')).job).toBe('nothing');
    await table.confirm(table.requestOf(phone));
    expect(phone.page).toMatchObject({ character: { name: 'Ada' }, rolls: [{ roll: 'd20 + 2' }] });
  });

  it('goes to one of two phones, and moves only when the DM says', async () => {
    const table = await PhoneTable.of(cold());
    const [one, other] = [await table.connect(), await table.connect()];
    for (const phone of [one, other]) await phone.claim('Ada');
    expect(one.page.asking.number).not.toBe(other.page.asking.number);
    await table.confirm(table.requestOf(other));
    expect(one.page).toMatchObject({ asking: null, characters: [{ taken: true }, { taken: false }] });
    await one.claim('Ada');
    expect([one.page.stage, other.page.stage]).toEqual(['claiming', 'playing']);
    await table.confirm(table.requestOf(one));
    expect([one.page.stage, other.page.stage]).toEqual(['playing', 'claiming']);
  });

  it('is not confirmed if the phone has since asked for someone else', async () => {
    const table = await PhoneTable.of(cold());
    const phone = await table.connect();
    await phone.claim('Ada');
    const seen = table.requestOf(phone);
    await phone.claim('Bram');
    await table.confirm(seen);
    expect(phone.page.asking.name).toBe('Bram');
  });

  it('outlives a sleep and a reload of the laptop, as does an answer', async () => {
    const { table, ada } = await atARoll();
    await ada.answer(17);
    await table.reload();
    expect(table.panel).toEqual({ Ada: { kind: 'typed', value: 17 } });
    expect((await table.connect(ada.key)).page).toEqual(ada.page);
  });

  it.each([
    ['it', (table, { key }) => release({ key, campaign: table.desk.id })],
    ['the code', releaseAll],
  ])('ends at once when the DM revokes %s', async (_, revoke) => {
    const { table, ada } = await atARoll();
    const [roll] = ada.page.rolls;
    revoke(table, ada);
    await ada.answer(17, roll);
    expect([table.panel, ada.page.stage]).toEqual([{}, 'claiming']);
  });

  it('cannot be made on a hireling', async () => {
    const party = cold();
    party.member('Bram').wageCp = 200;
    const table = await PhoneTable.of(party);
    const phone = await table.connect();
    await phone.say({ type: 'claim', member: party.id('Bram') });
    expect([phone.page.characters.length, table.requestOf(phone)]).toEqual([1, undefined]);
  });

  it('ends when the character is removed', async () => {
    const { party, table, ada } = await seated();
    await table.do({ type: 'removeMember', member: party.id('Ada') });
    expect(ada.page).toMatchObject({ stage: 'claiming', characters: [{ name: 'Bram' }] });
  });
});

describe('an answer', () => {
  it('fills its own row alone, even with another phone’s ticket, and costs the engine nothing', async () => {
    const { table, ada, bram } = await atARoll();
    table.calls = [];
    await ada.answer(4, bram.page.rolls[0]);
    await (await table.connect()).answer(19, bram.page.rolls[0]);
    expect([table.panel, table.calls]).toEqual([{ Ada: { kind: 'typed', value: 4 } }, []]);
  });

  it.each([100, -31, 'pass'])('is passed over if it is %j', async (value) => {
    const { table, ada } = await atARoll();
    await ada.answer(value);
    expect(table.panel).toEqual({});
  });

  it.each([
    ['the DM has gone on to the next roll', (table) => table.rollTheOthers()],
    ['Undo and the same action again', (table) => table.act({ history: 'undo' })],
    ['Cancel and the same action again', (table) => table.act({ history: 'cancel' })],
  ])('is passed over after %s', async (_, close) => {
    const { table, ada, bram } = await atARoll();
    const [late] = ada.page.rolls;
    await bram.answer(12);
    await close(table);
    await ada.answer(20, late);
    await table.do(HOUR);
    await ada.answer(20, late);
    expect([table.panel, ada.page.rolls.length]).toEqual([{}, 1]);
  });

  it('stands while the DM looks at another group, and while its phone sleeps', async () => {
    const { party, table, ada, bram } = await atARoll();
    const [roll] = bram.page.rolls;
    await ada.answer(17);
    table.sleep(ada);
    await table.act({ showGroup: party.g.id, to: 'dm' });
    await bram.answer(3, roll);
    expect(table.panel).toMatchObject({ Ada: { value: 17 }, Bram: { value: 3 } });
  });

  it('can be corrected, but not rolled once it has been typed', async () => {
    const { table, ada } = await atARoll();
    for (const value of [71, 17, null]) await ada.answer(value);
    expect(table.panel.Ada).toEqual({ kind: 'typed', value: 17 });
  });
});

describe('the laptop’s dice', () => {
  it('fall once, whatever the phone or Undo does, and the journal has what the phone saw', async () => {
    const { table, ada } = await atARoll();
    await ada.answer(null);
    const { answer } = ada.page.rolls[0];
    expect(answer.value).toBe(Number(answer.dice) + 2);
    for (const again of [null, 22]) await ada.answer(again);
    expect(ada.page.rolls[0].answer).toEqual(answer);
    await table.rollTheOthers();
    const { rolls } = (await table.desk.stored()).journal.find(
      ({ rolls, who }) => rolls.length && who[0].name === 'Ada',
    );
    expect(rolls[0]).toMatchObject({ total: answer.value, faces: [Number(answer.dice)] });
    await table.act({ history: 'undo' });
    await table.do(HOUR);
    await ada.answer(null);
    expect(ada.page.rolls[0].answer).toEqual(answer);
  });

  it('keep the lower of two with disadvantage, which the phone is told of', async () => {
    const party = cold().set('Ada', { exhaustion: ['cold', 'cold', 'cold'] });
    const { ada } = await atARoll(party);
    await ada.answer(null);
    const [{ notes, answer }] = ada.page.rolls;
    const faces = answer.dice.split(' and ').map(Number);
    expect([notes[0], faces.length]).toEqual([expect.stringMatching(/^Disadvantage/), 2]);
    expect(answer.value).toBe(Math.min(...faces) + 2);
  });

  it('fall afresh for each Hit Die spent after one rest', async () => {
    const party = new Party().add('Ada', { level: 12, maxHp: 200 }).add('Bram').set('Ada', { hp: 1 });
    const { table, ada } = await seated(party.do({ type: 'shortRest' }), 'rest');
    const healed = [];
    while (healed.length < 6) {
      await ada.say({ type: 'anotherHitDie', sides: 8 });
      await ada.answer(null);
      healed.push(table.panel.Ada.value);
      await table.rollTheOthers();
    }
    expect(new Set(healed).size).toBeGreaterThan(1);
    expect(ada.page.character.hp.text).toBe(`${healed.reduce((all, one) => all + one, 1)}/200`);
  });
});

describe('what a phone is sent', () => {
  it('holds its own cold, food, exhaustion, load and roll, with no DC, reason or other character', async () => {
    const party = cold().set('Ada', { exhaustion: ['cold'], daysWithoutFood: 2 });
    const { ada } = await atARoll(party);
    expect(ada.page.character).toMatchObject({
      cold: [{ text: 'No warm clothing: a save each hour' }],
      food: expect.arrayContaining([{ text: 'Hungry 2 days', tone: 'warn' }]),
      exhaustion: { level: 1 },
      load: { text: expect.stringMatching(/ of 150 lb$/) },
    });
    const playing = ada.heard.filter(({ page }) => page.stage === 'playing');
    expect(JSON.stringify(playing)).not.toMatch(/\bdc\b|Bram|cold\.exposure|"why"/i);
  });

  it('does not have them asleep while they roll for a short rest', async () => {
    const { party, table, ada } = await seated(new Party().add('Ada').add('Bram').intoTheWild());
    await table.do({ type: 'shortRest', hitDice: { [party.id('Ada')]: [8] } });
    expect(ada.page).toMatchObject({ rolls: [{ roll: '1d8' }], character: { cold: [{ text: 'Dressed' }] } });
  });

  it('is in the players’ units', async () => {
    const { ada } = await seated(cold().do({ type: 'setUnits', dm: 'imperial', players: 'metric' }));
    expect(ada.page.character.load.text).toMatch(/kg$/);
    expect(JSON.stringify(ada.page)).not.toMatch(/\blb\b|°F/);
  });

  it('is nothing at all for a note, the coming weather, a hidden slope or the DM’s own roll', async () => {
    const { party, table, ada } = await seated();
    ada.heard = [];
    await table.do({ type: 'addNote', text: 'The guide is a werewolf.' });
    await table.do({ type: 'setWeather', weather: 'blizzard', from: party.c.now + 60, minutes: 60 });
    await table.do(SLOPE);
    await table.act({ history: 'undo' });
    await table.do({ type: 'callEncounter' });
    expect(table.asks).not.toEqual([]);
    expect(ada.heard).toEqual([]);
  });

  it('is nothing of another group’s stores, camp or dead', async () => {
    const party = cold().add('Cora');
    party.do({
      type: 'splitParty',
      name: 'Scouts',
      members: [party.id('Bram'), party.id('Cora')],
      animals: [],
      vehicles: [],
    });
    const { table, ada, bram } = await seated(party);
    const stranger = await table.connect();
    [ada.heard, stranger.heard] = [[], []];
    await table.act({ showGroup: party.group('Scouts').id, to: 'dm' });
    await table.go('camp');
    await bram.say({ type: 'job', job: 'forage' });
    expect(bram.page.character.job.value).toBe('forage');
    const ware = party.c.house.catalogue.find(({ name }) => /rations/i.test(name));
    await table.do({ type: 'addItem', holder: party.id('Bram'), count: 5, ware });
    await table.do({ type: 'setCondition', member: party.id('Bram'), exhaustion: Array(6).fill('cold') });
    expect(bram.page.character).toMatchObject({ state: { text: 'Dead' }, food: [] });
    expect([ada.heard, stranger.heard]).toEqual([[], []]);
  });

  it('does not show the clock stopping for another group’s roll', async () => {
    const party = new Party({ diceMode: 'players' }).add('Ada').add('Bram', { gear: {} }).intoTheWild();
    party.do({ type: 'splitParty', name: 'Scouts', members: [party.id('Bram')], animals: [], vehicles: [] });
    const { table, ada, bram } = await seated(party);
    ada.heard = [];
    await table.do({ type: 'halt', minutes: 120 });
    expect(bram.page).toMatchObject({ character: { time: '09:00' }, rolls: [{ roll: 'd20 + 0' }] });
    expect(ada.heard).toEqual([]);
  });

  it('has no roll that the DM is changing', async () => {
    const { table, ada } = await atARoll();
    const [{ key }] = table.asks;
    await table.rollTheOthers();
    await table.act({ changeRoll: key, how: 'ask' });
    expect([table.asks.length, ada.page.rolls]).toEqual([1, []]);
  });
});

describe('a phone’s choices', () => {
  it('set its own job, of those on offer, while the DM is at Camp and no roll is open', async () => {
    const { table, ada } = await seated();
    await ada.say({ type: 'job', job: 'fish' });
    await table.go('camp');
    await ada.say({ type: 'job', job: 'forage' });
    await ada.say({ type: 'job', job: 'loot' });
    await ada.say({ type: 'night', plan: 'comfort' });
    await ada.say({ type: 'anotherHitDie', sides: 8 });
    await table.do(HOUR);
    await ada.say({ type: 'job', job: 'fish' });
    expect(ada.notices).toHaveLength(5);
    expect(await memberIn(table, 'Ada')).toMatchObject({ job: 'forage', restPlan: null });
    expect((await memberIn(table, 'Bram')).job).toBe('nothing');
  });

  it('seek comfort, roll for it and pick its price', async () => {
    const party = new Party({ diceMode: 'players', house: { rests: { comfort: true } } })
      .add('Ada')
      .add('Bram');
    const { table, ada, bram } = await seated(party.intoTheWild(), 'rest');
    await ada.say({ type: 'night', plan: 'comfort' });
    await table.do({ type: 'longRest' });
    while (ada.page.rolls[0]?.needs !== 'face') await table.rollTheOthers();
    await ada.answer(1);
    await table.rollTheOthers();
    expect(bram.page.rolls).toEqual([]);
    for (const value of ['die', null, 'flaw']) await ada.answer(value);
    while (table.asks.length) await table.rollTheOthers();
    expect((await memberIn(table, 'Ada')).lastComplication).toBe('flaw');
  });

  it('offer the DM its Hit Dice for the next short rest, and no more than it has', async () => {
    const { party, table, ada } = await seated(cold({ diceMode: 'app' }));
    for (const [sides, count] of [
      [8, 2],
      [8, 4],
      [12, 1],
    ])
      await ada.say({ type: 'hitDice', sides, count });
    expect(useSaid.getState().hitDice[party.id('Ada')]).toEqual({ 8: 2 });
    await table.do({ type: 'shortRest' });
    expect(useSaid.getState().hitDice[party.id('Ada')]).toEqual({});
  });
});

describe('a flood from one phone', () => {
  it('reaches the engine eight times however often it reconnects, and leaves the others their choices', async () => {
    const { table, ada, bram } = await seated(cold(), 'camp');
    table.calls = [];
    for (let socket = 0; socket < 10; socket++) {
      const phone = await table.connect(ada.key);
      const flood = Array.from({ length: 50 }, (_, i) => [
        phone.say({ type: 'job', job: i % 2 ? 'fish' : 'forage' }),
        phone.say({ type: 'hitDice', sides: 8, count: i % 2 }),
        phone.say({ type: 'answer', ticket: 'any', value: null }),
        phone.say({ type: 'hello', key: bram.key }),
      ]);
      await Promise.all(flood.flat());
      expect(phone.page.character.name).toBe('Ada');
      table.sleep(phone);
    }
    expect(table.calls.filter((method) => method === 'act')).toHaveLength(8);
    expect(table.calls.length).toBeLessThanOrEqual(16);
    await bram.say({ type: 'job', job: 'forage' });
    expect(bram.page.character.job.value).toBe('forage');
  });
});
