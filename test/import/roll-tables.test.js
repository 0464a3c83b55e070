import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableFileText } from '../../src/import/tables/own-file';
import { readTables } from '../../src/import/tables/read';
import { Refusal } from '../../src/rules/basics/refusal';
import { rangeText } from '../../src/rules/encounters/ranges';
import { STARTER_TABLES } from '../../src/rules/state/starter-tables/starters';

const read = (...lines) => readTables(new Blob([lines.join('\n')]));
const only = async (...lines) => {
  const { tables } = await read(...lines);
  expect(tables).toHaveLength(1);
  return tables[0];
};
const told = ({ rows }) => rows.map((row) => `${rangeText(row)} = ${row.words}`);
const rowsOf = async (...lines) => told(await only(...lines));
const foundry = (results, more = {}) =>
  only(JSON.stringify({ name: 'Fells', formula: '', results, ...more }));

describe('pasted text', () => {
  test('rows in every style, under a title and a header', async () => {
    const table = await only(
      'The High Fells',
      'd100 | Encounter',
      '01-05 1d4 wolves',
      '6–8. Tracks',
      '9: Nothing',
      '10) A cairn',
      '11 to 95 - Wind, and more wind',
      '| 96-00 | A bear |',
    );
    expect(table.name).toBe('The High Fells');
    expect(told(table)).toEqual([
      '1–5 = 1d4 wolves',
      '6–8 = Tracks',
      '9 = Nothing',
      '10 = A cairn',
      '11–95 = Wind, and more wind',
      '96–100 = A bear',
    ]);
    expect(table.notes).toEqual([]);
  });

  test.each([
    [
      ['1 Elk', '2 A band of', '3 trolls', '3 Tracks'],
      ['1 = Elk', '2 = A band of 3 trolls', '3 = Tracks'],
    ],
    [
      ['1. A pit some', '10-15 feet deep', '2. Elk'],
      ['1 = A pit some 10-15 feet deep', '2 = Elk'],
    ],
    [
      ['1 Elk', '2 A frost-', 'bitten scout and', '2d4 dogs'],
      ['1 = Elk', '2 = A frost-bitten scout and 2d4 dogs'],
    ],
    [
      ['1 A scout with', '2d4 dogs', '2 Elk'],
      ['1 = A scout with 2d4 dogs', '2 = Elk'],
    ],
    [
      ['1 Elk', '2 A bear, within', '30 feet'],
      ['1 = Elk', '2 = A bear, within 30 feet'],
    ],
    [
      ['1-2 Wolves led by', 'Old Greymane', '3 Elk'],
      ['1–2 = Wolves led by Old Greymane', '3 = Elk'],
    ],
    [
      ['d4', 'Encounter', '1-3', 'Elk', '', '4', '', 'A bear'],
      ['1–3 = Elk', '4 = A bear'],
    ],
    [
      ['d4 Encounter', '1 Elk', '2 Hares', 'd4 Encounter', '3-4 A bear'],
      ['1 = Elk', '2 = Hares', '3–4 = A bear'],
    ],
    [
      ['1\tA scout and', 'her dog', '2\t"Help!" cries a man'],
      ['1 = A scout and her dog', '2 = "Help!" cries a man'],
    ],
  ])('a row that wraps: %j', async (lines, rows) => expect(await rowsOf(...lines)).toEqual(rows));

  test.each([
    [
      ['1-5 wolves', '5-8 tracks', '10 elk'],
      ['1–5 = wolves', '5–8 = tracks', '10 = elk'],
    ],
    [
      ['1 Elk', '2 Hares', '2 Foxes', '3 Owls'],
      ['1 = Elk', '2 = Hares', '2 = Foxes', '3 = Owls'],
    ],
    [
      ['3. Owls', '1. Elk', '2. Hares'],
      ['1 = Elk', '2 = Hares', '3 = Owls'],
    ],
    [
      ['1 - Elk', '2 - 10 goblins', '3 - Owls'],
      ['1 = Elk', '2 = 10 goblins', '3 = Owls'],
    ],
    [
      ['1 Elk', '2-Mar Owls', '4 Hares'],
      ['1 = Elk', '2–3 = Owls', '4 = Hares'],
    ],
    [
      ['1. Elk', '   1. old', '   2. young', '2. Owls'],
      ['1 = Elk\n1. old\n2. young', '2 = Owls'],
    ],
    [
      ['1 2 wolves', '2 3 bears'],
      ['1 = 2 wolves', '2 = 3 bears'],
    ],
    [
      ['1-8 Elk', '9-0 Owls'],
      ['1–8 = Elk', '9–10 = Owls'],
    ],
    [
      ['01–99 Elk', '00 Owls'],
      ['1–99 = Elk', '100 = Owls'],
    ],
    [
      ['2 or less: Elk', '3+ Owls'],
      ['1–2 = Elk', '3 = Owls'],
    ],
  ])('gaps, overlaps and odd numbers are kept as written: %j', async (lines, rows) =>
    expect(await rowsOf(...lines)).toEqual(rows),
  );

  test.each([
    [['3 trolls', 'A bear, asleep', '2 wolves', '1d4 elk']],
    [['- 3 trolls', '- A bear, asleep', '- 2 wolves', '- 1d4 elk']],
    [['1. 3 trolls', '1. A bear, asleep', '1. 2 wolves', '1. 1d4 elk']],
    [['Fell encounters', '3 trolls', 'A bear, asleep', '2 wolves', '1d4 elk']],
    [['Encounter', '3 trolls', '"A bear, asleep"', '2 wolves', '1d4 elk']],
  ])('a list with no numbers gives each line one: %j', async (lines) =>
    expect(await rowsOf(...lines)).toEqual([
      '1 = 3 trolls',
      '2 = A bear, asleep',
      '3 = 2 wolves',
      '4 = 1d4 elk',
    ]),
  );

  test('two tables, each with its title', async () => {
    const { tables } = await read('Woods', '1 Elk', '2 Owls', '', 'Shore', '1 Seals', '2 Gulls');
    expect(tables.map((table) => [table.name, ...told(table)])).toEqual([
      ['Woods', '1 = Elk', '2 = Owls'],
      ['Shore', '1 = Seals', '2 = Gulls'],
    ]);
  });

  test('two dice keep their curve, named or not', async () => {
    expect((await only('2d6 Encounter', '2-6 Elk', '7-12 Owls')).dice).toBe('2d6');
    expect((await only('d12 + d8 Encounter', '2-6 Elk', '7-20 Owls')).dice).toBe('d12 + d8');
    expect(await only('3-9 Elk', '10-18 Owls')).toMatchObject({
      dice: '3d6',
      notes: [expect.stringContaining('3d6')],
    });
  });

  test('rows that are all indented but the first are still rows', async () => {
    expect(await rowsOf('1. Elk', '    2. Owls', '    3. Hares')).toEqual([
      '1 = Elk',
      '2 = Owls',
      '3 = Hares',
    ]);
  });

  test('a short table with a wrap, a gap and an overlap still has numbers', async () => {
    const rows = await rowsOf(
      'Fells',
      'd6 Encounter',
      '1-3 Elk',
      '3 Tracks',
      '5-6 A trapper with',
      'no fire',
    );
    expect(rows).toEqual(['1–3 = Elk', '3 = Tracks', '5–6 = A trapper with no fire']);
  });

  test('markup stays text', async () => {
    const words = '<img src=x onerror=alert(1)> =SUM(A1) &amp;';
    expect(await rowsOf(`1. ${words}`, '2. Elk')).toEqual([`1 = ${words}`, '2 = Elk']);
  });
});

describe('Markdown', () => {
  test('headings name the tables, and links and backticks become words', async () => {
    const { tables, notes } = await read(
      '---',
      'tags: [winter]',
      '---',
      '# My notes',
      'Roll twice a day.',
      '## Woods',
      '| `dice: 1d4` | Encounter | Notes |',
      '|:-:|---|---|',
      '| 1-3 | `d6` [scouts](scout.md) | **Wary** |',
      '| 4 | [[Bestiary/Owl\\|An owl]] | |',
      '^woods',
      '## Shore',
      '1. [[Seal]]',
      '2. `dice: 2d4` gulls',
    );
    expect(tables.map((table) => [table.name, ...told(table)])).toEqual([
      ['Woods', '1–3 = d6 scouts. Wary', '4 = An owl'],
      ['Shore', '1 = Seal', '2 = 2d4 gulls'],
    ]);
    expect(notes).toEqual(['Text outside the rows is not read: “Roll twice a day.”.']);
  });

  test('in a page of notes, a bold caption names the roll table and the rest is in doubt', async () => {
    const { tables } = await read(
      '# Owlbear',
      '- Big',
      '- Cross',
      '',
      '**Its moods**',
      '',
      '| dice: 1d2 | It is… |',
      '|-|-|',
      '| 1-2 | Asleep |',
    );
    expect(tables).toMatchObject([
      { name: 'Owlbear', isDoubtful: true },
      { name: 'Its moods', isDoubtful: false },
    ]);
  });

  test('numbered headings are rows, with their paragraphs', async () => {
    const table = await only('# Fells', '### 1-3. Elk', 'They graze.', '### 4. Owls', '', 'They stare.');
    expect([table.name, ...told(table)]).toEqual([
      'Fells',
      '1–3 = Elk\nThey graze.',
      '4 = Owls\nThey stare.',
    ]);
  });

  test('a table in two columns is one table', async () => {
    expect(await rowsOf('d4|Encounter|d4|Encounter', '-|-|-|-', '1|Elk|3|Owls', '2|Hares|4|Foxes')).toEqual([
      '1 = Elk',
      '2 = Hares',
      '3 = Owls',
      '4 = Foxes',
    ]);
  });

  test('a column of ranges for each terrain gives a table for each', async () => {
    const { tables } = await read(
      '|Encounter|Woods|Shore|',
      '|-|-|-|',
      '|Elk|1-3|—|',
      '|Owls|4|1|',
      '|Seals|—|2-4|',
    );
    expect(tables.map((table) => [table.name, ...told(table)])).toEqual([
      ['Woods', '1–3 = Elk', '4 = Owls'],
      ['Shore', '1 = Owls', '2–4 = Seals'],
    ]);
  });
});

describe('a spreadsheet', () => {
  const ROWS = ['1–3 = Elk, grazing', '4 = Owls'];
  test.each([
    [['Roll,Encounter', '1-3,"Elk, grazing"', '4,Owls']],
    [['1-3;Elk, grazing', '4;Owls']],
    [['The Fells;', ';', 'W4;Begegnung', '1-3;Elk, grazing', '4;Owls']],
    [['Encounter\td4', 'Elk, grazing\t1-3', 'Owls\t4']],
    [['Min,Max,Result', '1,3,"Elk, grazing"', '4,,Owls']],
    [['Encounter,Weight', '"Elk, grazing",3', 'Owls,1']],
    [['Roll,Encounter', '"=""1-3""","Elk, grazing"', '4.0,Owls']],
  ])('%j', async (lines) => expect(await rowsOf(...lines)).toEqual(ROWS));

  test.each(['4-Jan', 'Jan-04', '1/4/2026', '04.01.2026', '2026-01-04', '46026'])(
    'a range that became the date %s is named, and put back',
    async (date) => {
      const table = await only('d6,Encounter', `${date},Elk`, '5,Owls', '6,Hares');
      expect(told(table)[0]).toBe('1–4 = Elk');
      expect(table.notes).toEqual([
        `Row 2: a spreadsheet has turned its range into a date, “${date}”. It is read as 1–4.`,
      ]);
    },
  );

  test('a date that does not fit its neighbours is not guessed at', async () => {
    await expect(read('d20,Encounter', '1,Elk', '7-Mar,Owls', '9,Hares')).rejects.toThrow(
      /^Row 3: .* into a date/,
    );
  });

  test('other columns become limits, counts or more words', async () => {
    const { rows } = await only(
      'd4,Qty,Creature,When,Levels,Once,XP',
      '1-3,1d4,wolves,night,1-4,,50',
      '4,2,owls,any,5+,yes,',
    );
    expect(rows).toEqual([
      { from: 1, to: 3, words: '1d4 wolves. XP: 50', time: 'night', fromLevel: 1, toLevel: 4 },
      { from: 4, to: 4, words: '2 owls', fromLevel: 5, toLevel: 20, once: true },
    ]);
  });

  test('a column for the day and one for the night', async () => {
    expect((await only('d2,Day,Night', '1-2,Elk,Owls')).rows).toEqual([
      { from: 1, to: 2, words: 'Elk', time: 'day' },
      { from: 1, to: 2, words: 'Owls', time: 'night' },
    ]);
  });

  test('a row with no range is named', async () => {
    const table = await only('Roll,Encounter', '1,Elk', 'two,Owls', '3,Hares');
    expect(table.notes).toEqual(['Row 3 has no number or range, and is left out: “two Owls”.']);
  });
});

describe('Foundry', () => {
  test('rows are put in order, and the ranges outrank the formula', async () => {
    const results = [
      { type: 0, text: 'Owls', range: [3, 4] },
      { type: 'text', name: '', description: '<p>Elk</p>', range: [1, 1] },
      { type: 'document', name: 'Wolf', description: 'Lame.', documentUuid: 'Actor.abc', range: [2, 2] },
    ];
    const table = await foundry(results, { formula: '1d5' });
    expect(told(table)).toEqual(['1 = Elk', '2 = Wolf: Lame.', '3–4 = Owls']);
    expect(table).toMatchObject({
      name: 'Fells',
      dice: null,
      notes: [expect.stringContaining('The rows decide')],
    });
  });

  test.each([
    ['[[/r 2d4]] wolves', '2d4 wolves'],
    ['[[1d6]] and [[/gmr 1d6*10 # feet]]', '1d6 and 1d6 × 10'],
    ['takes [[/damage 5d6 poison]] damage', 'takes 5d6 poison damage'],
    ['[[/damage formula=2d6 type=cold average=true]]', '2d6 cold'],
    ['[[/r 2d6[cold]]] damage', '2d6 cold damage'],
    ['[[/healing 2d4 temp]]{2d4 spare hit points}', '2d4 spare hit points'],
    ['[[/r 1d4]]{a few} hares', 'a few (1d4) hares'],
    ['a [[/save con dc=13]] save', 'a DC 13 Constitution save'],
    ['@UUID[Compendium.dnd5e.monsters.Actor.abc]{Wolf}, @Actor[Old Tom]', 'Wolf, Old Tom'],
    ['falls &amp;Reference[prone], &Reference[condition=blinded apply=false]', 'falls prone, blinded'],
    ['<p>Elk&nbsp;&amp; <b>caf&eacute;</b></p><p>1 &lt; 2</p><script>x()</script>', 'Elk & café\n1 < 2'],
    ['Shouts <name> twice', 'Shouts <name> twice'],
  ])('%s', async (text, words) =>
    expect((await foundry([{ text, range: [1, 1] }])).rows[0].words).toBe(words),
  );

  test.each([
    { type: 1, text: 'Ruins', collection: 'RollTable' },
    { type: 'document', text: 'Ruins', documentCollection: 'RollTable' },
    { type: 2, text: 'Ruins', collection: 'world.winter-tables' },
    { type: 'document', name: 'Ruins', documentUuid: 'Compendium.world.lists.RollTable.abc' },
    { type: 0, text: 'See @UUID[RollTable.abc]{Ruins}' },
  ])('a result that points at a table: %j', async (result) =>
    expect((await foundry([{ ...result, range: [1, 1] }])).rows[0].leadsTo).toBe('Ruins'),
  );

  test('results with no ranges go by weight', async () => {
    const table = await foundry([{ text: 'Elk', weight: 3, range: [] }, { text: 'Owls' }]);
    expect(told(table)).toEqual(['1–3 = Elk', '4 = Owls']);
  });

  test('a pack has a table to a line', async () => {
    const line = (name) => JSON.stringify({ name, results: [{ text: 'Elk', range: [1, 1] }] });
    expect((await read(line('Woods'), line('Shore'))).tables.map(({ name }) => name)).toEqual([
      'Woods',
      'Shore',
    ]);
  });
});

describe('any file', () => {
  test.each(Object.values(STARTER_TABLES))('$name, saved to a file, imports as it was', async (table) => {
    const { name, rows } = await only(tableFileText(table));
    expect({ name, rows: rows.map((row, at) => ({ ...row, id: at + 1 })) }).toEqual({
      name: table.name,
      rows: table.rows,
    });
  });

  test('a saved table from 2 to 12 with no dice comes back with none', async () => {
    const text = tableFileText({
      name: 'Fells',
      dice: null,
      rows: [{ id: 1, from: 2, to: 12, words: 'Elk' }],
    });
    expect((await only(text)).dice).toBeNull();
  });

  const many = (count, between) =>
    Array.from({ length: count }, (_, at) => `${at + 1}${between}Elk`).join('\n');
  test.each([' ', ','])('10,000 rows are read, and one more is refused (%j)', async (between) => {
    expect((await only(many(10_000, between))).rows).toHaveLength(10_000);
    await expect(read(many(10_001, between))).rejects.toThrow('10,000 rows');
  });

  test.each([
    [' ', 'It is empty.'],
    ['{"name": "Fells", "results": [', 'cut short'],
    ['{"name": "Ada", "type": "character"}', 'neither a Foundry VTT roll table'],
    ['{"name": "Fells", "results": []}', 'no rows'],
    ['{"app": "coldtrail", "format": 2}', 'backup'],
    ['{"app": "coldtrail-table", "format": 2}', 'newer Coldtrail'],
    ['{"app":"coldtrail-table","name":"A","dice":null,"rows":[{"from":1,"words":""}]}', 'row 1, “to”'],
    ['1-4. Elk\n8-5. Owls', 'Row 2: the range “8-5” runs backwards.'],
    [`1. Elk\n2. ${'o'.repeat(10_001)}`, 'The row for 2 cannot be kept'],
  ])('case %# is refused with its cause', (text, cause) => expect(read(text)).rejects.toThrow(cause));

  test('any jumble is read or refused, and never crashes', async () => {
    const piece = fc.constantFrom(
      ...'\n \n \n | , ; \t - 1 2 00 1-4 4-Jan d6 Roll Day Night Weight To # Elk " [[ ]] --- . : *'.split(
        ' ',
      ),
      ' ',
    );
    const jumble = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
    const isSound = (text) =>
      read(text).then(
        ({ tables }) => tables.length > 0,
        (error) => error instanceof Refusal,
      );
    await fc.assert(fc.asyncProperty(jumble, isSound), { seed: 18, numRuns: 500 });
  });
});
