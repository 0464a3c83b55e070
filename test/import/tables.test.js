import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../src/import/read';
import { CATALOGUE } from '../../src/rules/state/house/catalogue';
import { characterIn, read } from './files';
import { workbook } from './workbook';

/** In these texts, " / " starts a new line. */
const lines = (text) => text.replaceAll(/ \/(?= )/g, '\n').replaceAll('\n ', '\n');
const brief = ({ characters, gear }) => [
  ...characters.map(({ sheet }) => [sheet.name, sheet.level].filter(Boolean).join(' ')),
  ...gear.map(({ ware, count, owner }) =>
    `${count} ${ware.name} at ${Number(ware.pounds.toFixed(2))} ${owner}`.trim(),
  ),
];
const briefOf = async (content) => brief(await read(typeof content === 'string' ? lines(content) : content));

const PARTY = [
  ['Name', 'Level'],
  ['Éowa', 3],
];
const GEAR = [
  ['Item', 'Qty', 'Weight', 'Owner'],
  ['Rope', 1, 10, 'Éowa'],
];
const BOTH = ['Éowa 3', '1 Rope at 10 Éowa'];

describe('members and gear in one file', () => {
  const csv = lines('Name,Level / Éowa,3 / / Item,Qty,Weight,Owner / Rope,1,10,Éowa');

  it.each([
    ['one under the other', csv],
    ['gear first', 'Item,Qty,Weight,Owner / Rope,1,10,Éowa / / Name,Level / Éowa,3'],
    ['with no row between', csv.replace('\n\n', '\n')],
    [
      'with titles',
      'Characters,,, / Name,Level,, / Éowa,3,, / ,,, / Our things,,, / Item,Qty,Weight,Owner / Rope,1,10,Éowa',
    ],
    [
      'with totals',
      'Name,Level / Éowa,3 / Average level,3 / / Gear / Item,Qty,Weight,Owner / Rope,1,10,Éowa / Total carried,,10,',
    ],
    ['side by side', 'Name,Level,,Item,Qty,Weight,Owner / Éowa,3,,Rope,1,10,Éowa'],
    ['the members on their side', 'Name,Éowa / Level,3 / / Item,Qty,Weight,Owner / Rope,1,10,Éowa'],
    [
      'as Markdown',
      '# Party / | Name | Level | / |:--|--:| / | **Éowa** | 3 | / / Item | Qty | Weight | Owner / ---|---|---|--- / [Rope](x) | 1 | 10 | Éowa',
    ],
    ['in Windows-1252', Buffer.from(csv, 'latin1')],
    ['as Excel’s Unicode text', Buffer.from(`\uFEFF${csv.replaceAll(',', '\t')}`, 'utf16le')],
    ['on two sheets of a workbook', workbook({ Party: PARTY, Weather: [['Day', 'Sky']], Gear: GEAR })],
    [
      'on one sheet of a workbook',
      workbook({ All: [['Our trip'], [], ...PARTY, [], ...GEAR].map((row) => [null, ...row]) }),
    ],
  ])('are both read: %s', async (_, content) => expect(await briefOf(content)).toEqual(BOTH));

  it('does not let a bad table hold the other back, and names the cell', async () => {
    const found = await read(lines('Name,Level / Ada,many / / Item,Weight / Pot,1'));
    expect(brief(found)).toEqual(['1 Pot at 1']);
    expect(found.tables[0].doubt).toContain('Row 2, column B (Level)');
  });
});

describe('a table', () => {
  it.each([
    ['Characters / Name / Ada / Bo', ['Ada', 'Bo']],
    ['Party members / Winter 1492 / / Name / Ada', ['Ada']],
    ['Name / Ada / Bo / / Item,Weight / Pot,1', ['Ada', 'Bo', '1 Pot at 1']],
    ['Name,Level / Average Joe,3 / Party average,3', ['Average Joe 3']],
    [
      'Item,Owner,Weight / Pot,Ada,1 / Total,Ada,1 / / Equipment / Pan,Bo,2',
      ['1 Pot at 1 Ada', '1 Pan at 2 Bo'],
    ],
    [
      'Name,Weight (g) / Tent,2400 / Snowshoes,1800 / Rations,900',
      ['1 Tent at 5.29', '1 Snowshoes at 3.97', '1 Rations at 1.98'],
    ],
    ['Item,Weight in ounces / Pot,8', ['1 Pot at 0.5']],
    ['Item,Weight / ,kg / Pot,1', ['1 Pot at 2.2']],
    [
      'Item,Qty / Firewood,40 lb / Rations,10 lbs / Salt,3 lb / Snowshoes,2 pairs',
      ['40 Firewood at 1', '5 Rations at 2', '1 Salt at 3', '2 Snowshoes at 4'],
    ],
    ['Item,Qty,Weight / Firewood,40 lb,20', ['2 Firewood at 20']],
    ['| Item | Weight | / |-|-| / | Pot \\| pan | 2 |', ['1 Pot | pan at 2']],
    [
      workbook({
        A: [
          ['Item', 'Weight'],
          ['Pot', 1.125 + 1e-16],
        ],
      }),
      ['1 Pot at 1.13'],
    ],
  ])('reads case %#', async (content, expected) => expect(await briefOf(content)).toEqual(expected));

  it.each([
    ['Name,Type,Weight,Notes / Rope,Gear,10,hemp', 'gear', false],
    ['Name / Ada', 'members', false],
    ['Name / Tent / Pot', 'gear', false],
    ['Name,Level,Weight / Rope,1,10', 'members', true],
    ['Name,Qty / Ada,1', 'gear', true],
  ])('%j is taken as %s', async (text, use, isSure) => {
    expect((await read(lines(text))).tables).toMatchObject([
      { use, isSure, doubt: isSure ? null : expect.any(String) },
    ]);
  });

  it('is read as the DM says', async () => {
    const readAs = (use) => readFile(new Blob(['Name,Weight\nAda,150']), CATALOGUE, [use]);
    expect((await readAs('members')).characters[0].sheet).toMatchObject({ name: 'Ada', bodyPounds: 150 });
    expect(brief(await readAs('nothing'))).toEqual([]);
  });

  it('leaves out a skill or armor that it does not know, and says so', async () => {
    const { sheet, doubts } = await characterIn('Name,Skills,Armor\nAda,"Cooking, Survival",Bone');
    expect(Object.keys(sheet.skills)).toEqual(['survival']);
    expect(doubts.map(({ text }) => /“(\w+)”/.exec(text)[1]).sort()).toEqual(['Bone', 'Cooking']);
  });

  it('gives flight and pact slots', async () => {
    expect(
      (await characterIn('Name,Fly speed,Pact slots\nAda,50 ft,2 of level 3 (1 spent)')).sheet,
    ).toMatchObject({
      flyFeet: 50,
      pactSlots: { level: 3, total: 2, spent: 1 },
    });
  });

  it.each([
    [Buffer.from('Name,Level\nZoë,3', 'latin1'), 'Its letters are taken to be in windows-1252.'],
    ['Item,,Weight / Pot,dented,1', 'Cells with no header are not read: “dented”.'],
    ['Item,Weight,Counts as / Pot,1,helmet', 'No item can count as “helmet”.'],
    ['| Item | / |-| / | Rope | / / - a lamp', 'Text outside the tables is not read: “- a lamp”.'],
    [workbook({ Gear: GEAR, Weather: [['Day', 'Sky']] }), 'so not read: “Weather”.'],
    [
      workbook({
        Gear: [
          ['Item', 'Qty'],
          ['Pot', '#REF!'],
        ],
      }),
      'Formulas that show an error',
    ],
  ])('names what it passes over: case %#', async (content, note) => {
    expect((await read(typeof content === 'string' ? lines(content) : content)).notes.join(' ')).toContain(
      note,
    );
  });

  it.each([
    ['is a modifier', 'Name,Str,Dex,Con,Int,Wis,Cha / Ada,3,1,2,1,4,1'],
    ['is a modifier', 'Name,Con / Ada,2 / Bo,0'],
    ['has made a date of it', 'Name,HP / Ada,9-Jul'],
    ['disagrees with the quantity', 'Item,Qty,Total weight / Firewood,40 lb,60'],
    ['Sheet “Party”: Row 2, column B', workbook({ Party: [PARTY[0], ['Ada', 0]], Empty: [] })],
    ['damaged workbook', workbook({ Gear: GEAR }).slice(0, 200)],
    ['not an Excel workbook', zipSync({ 'content.xml': new Uint8Array(1) })],
    [
      'unpack to more than the 20 MB',
      zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(20_000_001) }, { level: 1 }),
    ],
    ['more than the 10,000 rows', workbook({ Gear: [['Item'], ...Array(10_001).fill([1])] })],
    ['more than the 10,000 rows', `| Item |\n|-|\n${'| Nail |\n'.repeat(40_000)}`],
    [
      'as far as cell Z200001',
      workbook({ Gear: [...GEAR, ...Array(199_998).fill([]), [...Array(25).fill(null), 1]] }),
    ],
    ['A PDF', '%PDF-1.7'],
  ])('is refused: %s', async (cause, content) => expect(briefOf(content)).rejects.toThrow(cause));
});
