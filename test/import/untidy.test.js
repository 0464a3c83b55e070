import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import/tables/read';
import { readTimetable } from '../../src/import/timetable';
import { readBackup } from '../../src/storage/backup';
import { blobOf, frozen } from '../storage/frozen';
import { read } from './files';
import { workbook } from './workbook';

describe('an untidy timetable', () => {
  const MILL = { origin: null, stops: [{ name: 'Old Mill', travel: 120, stay: 30 }] };

  it.each([
    ['a row of dashes', 'Place,Travel,Stay\n,-,-\nOld Mill,2,0.5'],
    ['Excel’s note of the delimiter', 'sep=;\nOld Mill;2 h;30 min'],
    ['full-width digits', 'Old Mill, ２ h, ３０ min'],
  ])('is read with %s', (_, text) => expect(readTimetable(text, 0)).toMatchObject(MILL));

  it('is refused without its places', () => {
    expect(() => readTimetable('2 h, 30 min\n1 h, 8 h', 0)).toThrow(
      'Line 1: “2 h” is a time, where the place should be.',
    );
  });
});

describe('a workbook of roll tables', () => {
  const HEADER = ['d4', 'Encounter'];
  const tablesOf = async (sheets) => (await readTables(new Blob([workbook(sheets)]))).tables;

  it('leaves a sheet of remarks unticked', async () => {
    const tables = await tablesOf({
      About: [['Made last winter']],
      Ice: [HEADER, ['1-3', 'Wolves'], [4, 'Yeti']],
    });
    expect(tables.map(({ name, isDoubtful }) => [name, isDoubtful])).toEqual([
      ['About', true],
      ['Ice', false],
    ]);
  });

  it('does not take a lone header for a row', async () => {
    await expect(tablesOf({ Ice: [HEADER] })).rejects.toThrow('It has no rows.');
  });
});

describe('a refusal names the cause', () => {
  it.each([
    ['Item,Weight\nTent\0,20', 'stray zero bytes'],
    ['Item,Weight\nTent,NaN', 'Row 2, column B (Weight): “NaN” is not a weight.'],
    ['Item,Weight\nTent,#DIV/0!', 'Row 2, column B (Weight): “#DIV/0!” is not a weight.'],
    ['Item,Weight\n,20', 'Row 2, column A (Item): the name is missing.'],
    ['{"level": NaN}', 'near “{"level": NaN}”'],
  ])('of %j', (file, cause) => expect(read(file)).rejects.toThrow(cause));

  it('of an old backup whose map is damaged', async () => {
    const backup = frozen('format-1.town.coldtrail');
    backup.campaign.routes[0].legs[0].terrain = 'ROAD';
    await expect(readBackup(blobOf(backup))).rejects.toThrow(
      '“campaign.routes.0.legs.0.terrain” is not valid',
    );
  });
});
