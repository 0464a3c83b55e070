import { describe, expect, it, vi } from 'vitest';
import { outcomeOf } from '../../src/engine/outcome';
import { entryOf } from '../../src/engine/play-table';
import { checkEntries } from '../../src/rules/play/integrity';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const refusalOf = async (party, command) => (await Desk.of(party)).attempt({ do: command });

describe('a refusal is in the words of the field', () => {
  it.each([
    [{ type: 'setClock', date: { calendar: 'days', day: 1 }, time: NaN }, 'Enter a time.'],
    [{ type: 'setHouseRule', path: 'bedtime', value: -1 }, 'Enter a time.'],
    [{ type: 'longRest', interruptAfter: 9 * 60 }, 'Enter from 1 minute to 8 hours.'],
    [
      { type: 'setWeather', weather: 'calm', from: 6e13, minutes: 60 },
      'That is too far off for the calendar.',
    ],
    [{ type: 'setWeather', weather: 'fog', minutes: 60 }, 'Choose one from the list.'],
    [{ type: 'setRota', rota: [] }, 'Choose at least one.'],
  ])('%j', async (command, message) => {
    expect((await refusalOf(new Party().add('Ada'), command)).message).toBe(message);
  });

  it('names the purse and its coins when it would overflow', async () => {
    const party = new Party().add('Ada');
    party.do({ type: 'setCoins', member: null, coins: { pp: 0, gp: 1e9, sp: 0, cp: 0 } });
    const fight = { type: 'afterFight', minutes: 0, members: [], coins: party.g.purse };
    expect((await refusalOf(party, fight)).message).toBe(
      'That would take the purse past 1,000,000,000 gp, which is the most that Coldtrail can keep.',
    );
  });

  it.each([
    ['QuotaExceededError', /no room left/],
    ['UnknownError', /did not work: UnknownError/],
  ])('explains a %s that comes with no message', async (name, message) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    expect((await outcomeOf(Promise.reject(new DOMException('', name)))).refused.message).toMatch(message);
    logged.mockRestore();
  });
});

describe('a bad number in a journal entry', () => {
  const played = () =>
    new Party({ diceMode: 'app' }).add('Ada', { gear: {} }).intoTheWild().do({ type: 'halt', minutes: 60 });

  it.each([NaN, Infinity])('is refused as it is written: %d', (total) => {
    const [roll] = played().journal.flatMap((entry) => entry.rolls);
    const entries = (rolls) => [entryOf(0, { kind: 'note', to: 'dm', text: 'A roll.', rolls })];
    expect(() => checkEntries(entries([roll]))).not.toThrow();
    expect(() => checkEntries(entries([{ ...roll, total }]))).toThrow('the journal cannot keep');
  });

  it('costs a backup only what cannot be read, and the DM is told', async () => {
    const backup = await (await Desk.of(played())).backup();
    const expected = structuredClone(backup.journal);
    const rolled = backup.journal.findIndex((entry) => entry.rolls.length);
    backup.journal[rolled].rolls[0].parts = [{ label: 'CON', value: null }];
    backup.journal[0] = 7;
    expected[rolled].rolls = [];

    const desk = new Desk();
    await desk.open(valueOf(await desk.engine.restore(new Blob([JSON.stringify(backup)]))));
    const { campaign, journal } = await desk.stored();
    expect(campaign).toEqual(backup.campaign);
    expect(journal.slice(1)).toEqual(expected.slice(1));
    expect(journal[0]).toMatchObject({ text: 'This entry could not be read from the backup.', to: 'dm' });
    expect(desk.news.find((news) => news.warning).warning).toContain('damage in 2 journal entries');
  });
});
