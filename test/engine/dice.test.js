import { describe, expect, it } from 'vitest';
import { Desk } from '../desk';
import { Party } from '../party';

const HOUR = { type: 'travel', minutes: 60 };

/** Two members with no warm clothing, so that each hour is a save each. */
function shivering(diceMode) {
  return new Party({ diceMode }).add('Ada', { gear: {} }).add('Bram', { gear: {} }).headFor(30, 'road');
}

const inBlizzard = (diceMode) =>
  Desk.of(shivering(diceMode).weather('blizzard', 5).do({ type: 'setFormation', formation: 'roped' }));
const asked = (desk) => desk.asks.map(({ name, title }) => `${name}: ${title}`);
const rollsOf = async (desk) => (await desk.stored()).journal.flatMap((entry) => entry.rolls);
const levelsOf = async (desk) =>
  (await desk.stored()).campaign.members.map((member) => member.exhaustion.length);
const SAVES = ['Ada: Constitution save', 'Bram: Constitution save'];

describe('the dice modes', () => {
  it('asks for nothing when the app rolls', async () => {
    const desk = await inBlizzard('app');
    await desk.do(HOUR);
    expect(asked(desk)).toEqual([]);
    expect((await rollsOf(desk)).map((roll) => roll.faces.length)).toEqual([1, 1, 1]);
  });

  it('asks players for their saves together, and rolls the DM’s secret check', async () => {
    const desk = await inBlizzard('players');
    await desk.do(HOUR);
    expect(asked(desk)).toEqual(SAVES);
  });

  it('asks the table for everything', async () => {
    const desk = await inBlizzard('table');
    await desk.do(HOUR);
    expect(asked(desk)).toEqual(['Ada: Survival check']);
    await desk.type(15);
    expect(asked(desk)).toEqual(SAVES);
    await desk.type(10, 9);
    expect(await levelsOf(desk)).toEqual([0, 1]);
  });
});

describe('a question', () => {
  it('applies nothing until it is answered, and nothing if it is cancelled', async () => {
    const desk = await Desk.of(shivering('table'));
    const before = await desk.stored();
    await desk.do({ type: 'travel', minutes: 120 });
    await desk.type(1, 1);
    expect(desk.shell.time).toBe('10:00');
    expect(await desk.attempt({ do: HOUR })).toMatchObject({ message: expect.stringContaining('open roll') });
    await desk.undo();
    expect(desk.shell.time).toBe('09:00');
    await desk.act({ history: 'cancel' });
    expect(await desk.stored()).toEqual(before);
  });

  it.each([[undefined], [{ kind: 'typed', value: 2.5 }], [{ kind: 'typed', value: 1000 }]])(
    'refuses %j at that roll’s field',
    async (reply) => {
      const desk = await Desk.of(shivering('table'));
      await desk.do(HOUR);
      const [ada, bram] = desk.asks.map((ask) => ask.key);
      expect(await desk.attempt({ answer: { [ada]: { kind: 'app' }, [bram]: reply } })).toMatchObject({
        field: bram,
      });
    },
  );
});

describe('changing a roll', () => {
  it('asks for that one again, keeps the others, survives a reload and can be undone', async () => {
    let desk = await Desk.of(shivering('table'));
    await desk.do(HOUR);
    await desk.type(4, 5);
    const before = await desk.stored();
    await desk.act({ changeRoll: (await rollsOf(desk))[1].key, how: 'ask' });
    desk = await desk.reopened();
    expect(asked(desk)).toEqual([SAVES[1]]);
    await desk.type(17);
    expect(await levelsOf(desk)).toEqual([1, 0]);
    expect(desk.shell.time).toBe('09:00');
    expect(desk.shell.recent[0].text).toBe('The DM changes Bram’s Constitution save, from 5 to 17.');
    await desk.undo();
    expect(await desk.stored()).toEqual(before);
  });

  it('rerolls with new dice each time, and leaves the other rolls and the weather', async () => {
    const desk = await Desk.of(shivering('app'));
    await desk.do(HOUR);
    const [ada, bram] = await rollsOf(desk);
    const { sky } = (await desk.stored()).campaign;
    const totals = new Set();
    for (let i = 0; i < 8; i++) {
      await desk.act({ changeRoll: ada.key, how: 'app' });
      const [rerolled, ...others] = await rollsOf(desk);
      totals.add(rerolled.total);
      expect(others).toEqual([bram]);
    }
    expect(totals.size).toBeGreaterThan(3);
    expect((await desk.stored()).campaign.sky).toEqual(sky);
  });

  it('is refused once another command has followed', async () => {
    const desk = await Desk.of(shivering('app'));
    await desk.do(HOUR);
    await desk.do({ type: 'addNote', text: 'Onward.' });
    expect(await desk.attempt({ changeRoll: (await rollsOf(desk))[0].key, how: 'app' })).toBeDefined();
  });
});

describe('undo', () => {
  it('gives no free reroll', async () => {
    const desk = await inBlizzard('app');
    await desk.do({ type: 'runTheDay' });
    const first = await desk.stored();
    await desk.undo();
    const again = await desk.reopened();
    await again.do({ type: 'runTheDay' });
    expect(await again.stored()).toEqual(first);
  });

  it('never changes the weather, whatever is done instead', async () => {
    const desk = await Desk.of(
      shivering('app').do({ type: 'setClock', date: { calendar: 'days', day: 100 }, time: 0 }),
    );
    const skyAfter = async (minutes) => {
      await desk.do({ type: 'halt', minutes });
      return (await desk.stored()).campaign.sky;
    };
    const first = await skyAfter(5 * 24 * 60);
    await desk.undo();
    await desk.do(HOUR);
    await desk.do({ type: 'placeParty', place: 'targos' });
    expect(await skyAfter(5 * 24 * 60 - 60)).toEqual(first);
  });

  it('goes 200 deep and back across reloads, saying what it will take back', async () => {
    let desk = await Desk.of(new Party().add('Ada'));
    const start = await desk.stored();
    for (let i = 0; i < 200; i++) await desk.do({ type: 'halt', minutes: 10 });
    const end = await desk.stored();
    desk = await desk.reopened();
    expect(desk.shell.undo).toBe('Pass 10 minutes');
    for (let i = 0; i < 200; i++) await desk.undo();
    expect([desk.shell.undo, await desk.stored()]).toEqual([null, start]);
    desk = await desk.reopened();
    for (let i = 0; i < 200; i++) await desk.redo();
    expect([desk.shell.redo, await desk.stored()]).toEqual([null, end]);
  });

  it('forgets what could be redone once something else is done', async () => {
    const desk = await Desk.of(new Party());
    for (const text of ['One', 'Two']) await desk.do({ type: 'addNote', text });
    await desk.undo();
    await desk.undo();
    await desk.do({ type: 'addNote', text: 'Three' });
    expect((await desk.reopened()).shell.redo).toBeNull();
  });
});
