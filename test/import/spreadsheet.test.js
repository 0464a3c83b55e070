import { describe, expect, it } from 'vitest';
import { characterIn, GEAR_CSV, MEMBERS_CSV, read, sheetIn } from './files';

const rowsOf = (csv) =>
  csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
const csvOf = (rows, delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\n');
const ROWS = rowsOf(MEMBERS_CSV);

describe('a table of members', () => {
  it('gives what its columns hold, and nothing else', async () => {
    expect(await sheetIn(MEMBERS_CSV)).toEqual({
      name: 'Éowa',
      level: 5,
      scores: { str: 16, dex: 12, con: 14, int: 10, wis: 13, cha: 8 },
      maxHp: 44,
      speedFeet: 30,
      bodyPounds: 132.5,
    });
  });

  it.each([
    ['semicolons and decimal commas', `sep=;\n${csvOf(ROWS, ';').replace('.', ',')}`],
    ['tabs', csvOf(ROWS, '\t')],
    ['a byte-order mark and Windows line ends', `\uFEFF${MEMBERS_CSV.replaceAll('\n', '\r\n')}`],
    [
      'other headers',
      MEMBERS_CSV.replace(
        /^.*/,
        'CHARACTER NAME,lvl,Strength,DEX,CON score,int.,Wisdom,cha,Hit Points,Speed (ft),Weight (lb)',
      ),
    ],
    ['another order', csvOf(ROWS.map((row) => row.toReversed()))],
    ['a title and empty rows', `The party, in full\n\n${MEMBERS_CSV.replaceAll('\n', '\n,,,\n')}`],
    [
      'cells with more in them',
      MEMBERS_CSV.replace('5,16,', '5th,16 (+3),').replace('8,44,30,132.5', '−1 (8),44 HP,30 ft.,132 ½ lb'),
    ],
    ['a row of averages and a remark', `${MEMBERS_CSV}Average,4.5,14\n\nMade in Hammer\n`],
    ['its headers down the side', csvOf(ROWS[0].map((_, column) => ROWS.map((row) => row[column])))],
    ['a code fence round it', `\`\`\`csv\n${MEMBERS_CSV}\`\`\`\n`],
  ])('reads the same with %s', async (_, text) => {
    expect((await read(text)).characters).toEqual((await read(MEMBERS_CSV)).characters);
  });

  it('reads classes, wounds, coins, armor and cold', async () => {
    expect(
      await characterIn(
        'Player;Character;Class;HP;Gold;Armor;Resistances\nJo;Ada;Fighter 3 / Rogue 2;7/9;12,5;Chain mail + shield;fire, cold',
      ),
    ).toMatchObject({
      sheet: {
        name: 'Ada',
        level: 5,
        hitDice: [
          { sides: 10, total: 3 },
          { sides: 8, total: 2 },
        ],
        maxHp: 9,
        coins: { gp: 12, sp: 5 },
        armor: 'heavy',
        shield: true,
      },
      condition: { damage: 2 },
      coldProtection: 'cold-resistance',
    });
  });

  it('takes a total apart into proficiency and a bonus', async () => {
    const { skills, saves } = await sheetIn(
      'Name,Level,Wis,Con,Survival,Con save,Skills\nAda,5,14,12,+8,5,"Nature, Stealth (expertise)"',
    );
    expect(skills).toEqual({
      survival: { proficiency: 2, bonus: 0 },
      nature: { proficiency: 1, bonus: 0 },
      stealth: { proficiency: 2, bonus: 0 },
    });
    expect(saves).toEqual({ con: { proficiency: 1, bonus: 1 } });
  });

  it('names the columns that it passes over', async () => {
    expect((await read('Name,Level,Hair\nAda,1,red')).notes).toEqual([expect.stringContaining('“Hair”')]);
  });
});

describe('a table of gear', () => {
  const gearIn = async (text) =>
    (await read(text)).gear.map(({ ware, count, owner }) => [
      ware.name,
      count,
      ware.pounds,
      ware.priceCp,
      owner,
    ]);

  it('has an item for a name, and weights and prices for one', async () => {
    expect((await gearIn(GEAR_CSV)).slice(0, 2)).toEqual([
      ['Tent, two-person', 1, 20, 200, 'Éowa'],
      ['Rations (1 day)', 6, 2, 50, 'Bjørn'],
    ]);
  });

  it.each([
    ['Item,Name,Qty,Total weight,Price\nPiton,Ada,8,2,1 gp 5 sp', ['Piton', 8, 0.25, 150, 'Ada']],
    ['Item;Weight (kg);Cost (sp)\nPot;0,5;1.250', ['Pot', 1, 1.102311, 12_500, '']],
    ['Item,Weight,Cost\nGem,1/4 lb.,"1,500"', ['Gem', 1, 0.25, 150_000, '']],
    ['Item,Qty\nRations (10 days),x2', ['Rations (10 days)', 2, 20, 50, '']],
  ])('reads %j', async (text, row) => {
    expect(await gearIn(text)).toEqual([row]);
  });

  it.each([
    ['Trail rations', 'dried-food'],
    ['Tent, Two-Person', 'canvas-tent'],
    ['Fur-lined tent', 'fur-tent'],
    ['Bedroll', 'bedroll'],
    ['Clothing, cold weather', 'warm-clothing'],
    ['Clothes, Cold-Weather', 'warm-clothing'],
    ['30’ rope', 'rope'],
    ['Battleaxe', 'felling-axe'],
    ['Dog rations', 'dog-food'],
    ['Tentacle Rod', undefined],
    ['Tent pegs', undefined],
    ['Scroll of Rope Trick', undefined],
    ['Traveler’s Clothes', undefined],
  ])('takes %s to count as %s', async (name, use) => {
    expect((await read(`Item\tWeight\n${name}\t2`)).gear[0].ware.countsAs[0]).toBe(use);
  });

  it('says when it has assumed a weight', async () => {
    expect((await read('Item,Weight\nRations,0\nIdol,')).notes).toEqual([
      'No weight given, so 2 lb each is counted: “Rations”.',
      'No weight given, so none is counted: “Idol”.',
    ]);
  });
});

describe('what cannot be read', () => {
  it.each([
    ['Party\n\nName,Str\nAda,strong', 'Row 4, column B (Str): “strong” is not a number.'],
    ['Name,Str\nAda,+3', 'Row 2, column B (Str): “+3” is a modifier.'],
    [
      'Name,Str\nAda,16 (+1)',
      'Row 2, column B (Str): “16 (+1)” has a modifier that does not go with its score.',
    ],
    ['Name,Level\nAda,0', 'Row 2, column B (Level): “0” cannot be used. Enter a whole number from 1 to 30.'],
    ['Name,HP\nAda,9-Sep', 'Row 2, column B (HP): “9-Sep” is not a number.'],
    ['Name,Con,Constitution\nAda,12,14', 'Row 2, column C (Constitution): “14” disagrees with “12”'],
    ['Name,Survival\nAda,1', 'Row 2, column B (Survival): “1” could be a total or a rank'],
    ['Name,Level\n,3', 'Row 2, column A (Name): the name is missing.'],
    ['Name,Ada,Bo\nLevel,3,many\nCon,9,9', 'Row 2, column C (Level): “many” is not a number.'],
    ['Item;Weight\nAnvil;1.250', 'Row 2, column B (Weight): “1.250” could be thousands or a decimal.'],
    ['Item,Weight\nPot,0,5', 'Row 2, column C: “5” is beyond the last header.'],
    ['Item,Qty\nPot,-1', 'Row 2, column B (Qty): “-1” cannot be used.'],
    ['Name,Level\n"Ada,3\nBo,2', 'Row 2: a quotation mark opens a cell'],
    ['Ada,3\nBo,2', 'No header row was found.'],
    ['Name,Level\n', 'It has a header, and nothing below it.'],
    [' \n', 'It is empty.'],
    ['{"name": "Ada", ', 'cut short or garbled'],
    ['{"app": "coldtrail"}', 'Restore it from Campaigns.'],
    [new Uint8Array([137, 80, 78, 71, 0, 0, 0, 13, 255]), 'It is not text'],
  ])('is refused with its cause: %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('starts past 10,000 rows, 20 MB or 30 members', async () => {
    const rows = (count) => `Item,Weight\n${'Nail,1\n'.repeat(count)}`;
    expect((await read(rows(10_000))).gear).toHaveLength(10_000);
    await expect(read(rows(10_001))).rejects.toThrow('more than the 10,000 rows');
    await expect(read(new Uint8Array(20_000_001))).rejects.toThrow('larger than the 20 MB');
    await expect(read(`Name\n${'Ada\n'.repeat(31)}`)).rejects.toThrow('30 at most');
  });
});
