import { describe, expect, it } from 'vitest';
import { houseFile, readHouseFile } from '../../../src/views/house/file';
import { backupFile } from '../../desk';
import { Party } from '../../party.js';

const restrict = (name, note = '') => ({ type: 'listRestriction', was: null, name, ruling: 'changed', note });
const read = (text) => readHouseFile(new Blob([text]));
const saved = await houseFile(new Party().c).blob.text();

function edited(change) {
  const file = JSON.parse(saved);
  change(file);
  return JSON.stringify(file);
}

const BACKUP = await backupFile({ campaign: new Party().c });

describe('a file of house rules', () => {
  it('carries every rule into another campaign, which keeps its own additions', async () => {
    const first = new Party()
      .do({ type: 'choosePreset', preset: 'light' })
      .do({ type: 'setHouseRule', path: 'dcs.forage', value: 12 })
      .do({ type: 'unlist', list: 'catalogue', name: 'Torch' })
      .do(restrict('Fly', '<b>Half</b> speed 🦅'));
    const second = new Party()
      .do({ type: 'setHouseRule', path: 'dcs.search', value: 5 })
      .do(restrict('Fly', 'Ours'))
      .do(restrict('Teleport'));
    second.do({ type: 'loadHouseRules', house: await read(houseFile(first.c).blob) });
    expect(second.c.house).toEqual(first.do(restrict('Teleport')).c.house);
    expect(second.journal.at(-1).details).toContain('Search DC: 5 → 15');
  });

  it('has a name that no campaign’s name can turn into a path', () => {
    expect(houseFile({ ...new Party().c, name: '../Far North' }).name).toMatch(
      /^Far-North-[\d-]+\.house-rules\.json$/,
    );
  });

  it('is read after an editor has added a byte order mark and Windows line ends', async () => {
    expect(await read(`\uFEFF${saved.replaceAll('\n', '\r\n')}`)).toEqual(new Party().c.house);
  });

  it.each([
    ['empty', ' \n', 'That file is empty.'],
    ['not JSON', 'name,price', 'it is not JSON text'],
    ['other JSON', '{"house":{}}', 'JSON from something else'],
    ['only null', 'null', 'JSON from something else'],
    ['a backup', BACKUP, 'a backup of a whole campaign'],
    ['left with a stray comma', '{\n"app": "coldtrail-house-rules",\n}', 'garbled at line 3'],
    ['cut short', saved.slice(0, 500), 'cut short or garbled'],
    ['newer', edited((file) => (file.format = 3)), 'from a newer Coldtrail (format 3'],
    ['numbered in words', edited((file) => (file.format = 'one')), '“format” is not valid'],
    ['lacking a value', edited((file) => delete file.house.dcs.search), '“house.dcs.search” is missing.'],
    [
      'out of range',
      edited((file) => (file.house.airF = 900)),
      '“house.airF” is not valid. Enter a whole number from -200 to 100.',
    ],
    [
      'of the wrong type',
      edited((file) => (file.house.packs = 'yes')),
      '“house.packs” is not valid ("yes").',
    ],
    ['out of order', edited((file) => (file.house.weatherUpTo.calm = 20)), 'Keep the d20 in order'],
    ['listing one twice', edited((file) => file.house.packSpells.push('Tiny Hut')), 'the same name'],
  ])('is refused when %s', async (_, text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });
});
