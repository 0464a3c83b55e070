import { describe, expect, it } from 'vitest';
import {
  beyondCharacter,
  beyondClass,
  beyondItem,
  characterIn,
  doubtsAbout,
  modifier,
  read,
  sheetIn,
} from './files';

const feature = (id, name, requiredLevel = 1) => ({ definition: { id, name, requiredLevel } });
const dex = (value, more) => modifier('bonus', 'dexterity-score', value, more);

describe('a D&D Beyond character', () => {
  it('is added up from its parts', async () => {
    const character = await characterIn(
      beyondCharacter({ removedHitPoints: 5, conditions: [{ id: 4, level: 2 }] }),
    );
    expect(character).toMatchObject({
      sheet: {
        name: 'Halvard',
        level: 4,
        scores: { str: 10, dex: 15, con: 14, int: 8, wis: 14, cha: 12 },
        maxHp: 36,
        speedFeet: 30,
        ac: 12,
      },
      condition: { damage: 5, exhaustion: ['other', 'other'] },
      coldProtection: 'none',
      doubts: [],
    });
  });

  it.each([
    ['data', (data) => ({ success: true, data })],
    ['character', (character) => ({ character })],
    ['ddb.character', (character) => ({ ddb: { character } })],
  ])('reads the same under %s', async (_, wrap) => {
    expect(await read(wrap(beyondCharacter()))).toEqual(await read(beyondCharacter()));
  });

  it.each([
    ['two identical bonuses both count', {}, [dex(1), dex(1)], 17],
    ['bonuses stop at 20', {}, [dex(2), dex(2), dex(2)], 20],
    [
      'unless the limit is raised',
      {},
      [dex(8), modifier('bonus', 'ability-score-maximum', 2, { statId: 2 })],
      22,
    ],
    ['or raised in words', {}, [dex(5), dex(4, { restriction: '+4 to maximum score' })], 24],
    ['a bonus by hand goes past it', { bonusStats: [{ id: 2, value: 1 }] }, [dex(6)], 21],
    ['a higher set score wins', {}, [modifier('set', 'dexterity-score', 19)], 19],
    ['a lower one does not', {}, [modifier('set', 'dexterity-score', 13)], 15],
    [
      'an override wins over all',
      { overrideStats: [{ id: 2, value: 9 }] },
      [modifier('set', 'dexterity-score', 19)],
      9,
    ],
  ])('scores: %s', async (_, changes, feat, score) => {
    expect((await sheetIn(beyondCharacter(changes, { feat }))).scores.dex).toBe(score);
  });

  it.each([
    [{ equipped: true, isAttuned: true }, 21],
    [{ equipped: true, isAttuned: false }, 10],
    [{ equipped: false, isAttuned: true }, 10],
  ])('counts an item’s magic only while it is worn and attuned: %j', async (state, score) => {
    const inventory = [beyondItem(7, 'Belt', { canAttune: true }, state)];
    const item = [modifier('set', 'strength-score', 21, { componentId: 7 })];
    expect((await sheetIn(beyondCharacter({ inventory }, { item }))).scores.str).toBe(score);
  });

  it('adds hit points for each level, a class’s own for its levels only, and none for a healing item', async () => {
    const classes = [
      beyondClass('Ranger', 4, 10),
      beyondClass('Sorcerer', 2, 6, { isStartingClass: false, classFeatures: [feature(9, 'Scales')] }),
    ];
    const modifiers = {
      feat: [modifier('bonus', 'hit-points-per-level', 2)],
      class: [modifier('bonus', 'hit-points-per-level', 1, { componentId: 9 })],
      item: [modifier('bonus', 'hit-points', 10, { componentId: 3 })],
    };
    const changes = {
      classes,
      baseHitPoints: 36,
      inventory: [beyondItem(3, 'Salve', {}, { equipped: true })],
    };
    expect((await sheetIn(beyondCharacter(changes, modifiers))).maxHp).toBe(36 + 12 + 12 + 2);
    expect((await sheetIn(beyondCharacter({ ...changes, overrideHitPoints: 50 }, modifiers))).maxHp).toBe(50);
  });

  it('marks fixed hit points that are not what the classes give', async () => {
    const character = await characterIn(
      beyondCharacter({ baseHitPoints: 25, 'preferences.hitPointType': 1 }),
    );
    expect(doubtsAbout(character, 'maxHp')).toEqual([expect.stringContaining('36')]);
  });

  it('takes saves from the first class alone, and not from an advantage', async () => {
    const classes = [
      beyondClass('Ranger', 4, 10, { classFeatures: [feature(1, 'Proficiencies')] }),
      beyondClass('Wizard', 1, 6, { isStartingClass: false, classFeatures: [feature(2, 'Proficiencies')] }),
    ];
    const granted = [
      modifier('proficiency', 'strength-saving-throws', null, { componentId: 1 }),
      modifier('proficiency', 'wisdom-saving-throws', null, { componentId: 2 }),
      modifier('advantage', 'constitution-saving-throws'),
    ];
    expect((await sheetIn(beyondCharacter({ classes }, { class: granted }))).saves).toEqual({
      str: { proficiency: 1, bonus: 0 },
    });
  });

  it('spreads half proficiency over untrained skills, and obeys edits by hand', async () => {
    const characterValues = [
      { typeId: 26, valueId: '11', value: 4 },
      { typeId: 26, valueId: 2, value: 1 },
      { typeId: 24, valueId: 15, value: 1 },
      { typeId: 25, valueId: '15', value: 2 },
      { typeId: 39, valueId: 3, value: 1 },
      { typeId: 41, valueId: 3, value: 3 },
    ];
    const { skills, saves, scores } = await sheetIn(
      beyondCharacter({ characterValues }, { class: [modifier('half-proficiency', 'ability-checks')] }),
    );
    expect([skills.nature, skills['animal-handling'], skills.athletics, skills.survival]).toEqual([
      { proficiency: 0.5, bonus: 0 },
      { proficiency: 2, bonus: 0 },
      undefined,
      { proficiency: 1, bonus: 3 },
    ]);
    expect([saves, scores.con]).toEqual([{ con: { proficiency: 1, bonus: 1 } }, 14]);
  });

  it.each([
    [[], 50, 12],
    [[beyondItem(1, 'Hide', { armorTypeId: 2, armorClass: 12 }, { equipped: true })], 40, 14],
    [[beyondItem(1, 'Plate', { armorTypeId: 3, armorClass: 18 }, { equipped: true })], 30, 18],
  ])('adds the speed that its armor allows (%#)', async (inventory, speedFeet, ac) => {
    const granted = [
      modifier('bonus', 'speed', 10, { restriction: 'when not in heavy armor' }),
      modifier('bonus', 'unarmored-movement', 10),
    ];
    expect(await sheetIn(beyondCharacter({ inventory }, { class: granted }))).toMatchObject({
      speedFeet,
      ac,
    });
  });

  it.each([
    [{}, [modifier('resistance', 'cold')], 'cold-resistance', 0],
    [{}, [modifier('immunity', 'cold')], 'cold-immunity', 0],
    [{}, [modifier('damage', 'cold')], 'none', 0],
    [{}, [modifier('resistance', 'cold', null, { restriction: 'While raging' })], 'none', 1],
    [{ customDefenseAdjustments: [{ type: 2, adjustmentId: 7 }] }, [], 'cold-resistance', 0],
  ])('finds cold protection (%#)', async (changes, race, protection, doubts) => {
    const character = await characterIn(beyondCharacter(changes, { race }));
    expect([character.coldProtection, doubtsAbout(character, 'coldProtection').length]).toEqual([
      protection,
      doubts,
    ]);
  });

  it('gives a half caster their slots', async () => {
    const changes = {
      'classes.0.level': 5,
      'classes.0.definition.canCastSpells': true,
      'classes.0.definition.spellRules.multiClassSpellSlotDivisor': 2,
      spellSlots: [{ level: 2, used: 1 }],
    };
    expect((await sheetIn(beyondCharacter(changes))).slots).toEqual([
      { total: 4, spent: 0 },
      { total: 2, spent: 1 },
    ]);
  });

  it('weighs bundles by the piece, and lists a custom item once', async () => {
    const inventory = [
      beyondItem(1, 'Arrows', { bundleSize: 20, cost: 1 }, { quantity: 40 }),
      beyondItem(2, 'Idol'),
    ];
    const customItems = [
      { name: 'Idol', weight: 1 },
      { name: 'Map', weight: 0, quantity: 2 },
    ];
    const { gear } = await characterIn(beyondCharacter({ inventory, customItems }));
    expect(gear.map(({ ware, count }) => [ware.name, count, ware.pounds, ware.priceCp])).toEqual([
      ['Arrows', 40, 0.05, 5],
      ['Idol', 1, 1, 0],
      ['Map', 2, 0, 0],
    ]);
  });

  it('is told from the error that a private character gives', async () => {
    await expect(read({ success: false, data: { serverMessage: 'No' } })).rejects.toThrow(
      /Make the character public/,
    );
  });
});

describe('a change to a D&D Beyond character’s figures', () => {
  const worn = (name, definition) => beyondItem(1, name, definition, { equipped: true });
  const chain = worn('Chain Mail', { armorTypeId: 3, armorClass: 16, strengthRequirement: 13 });

  it.each([
    [[modifier('set', 'minimum-base-armor', 17)], {}, { ac: 17 }],
    [[modifier('set', 'innate-speed-flying')], {}, { flyFeet: 30 }],
    [[], { 'race.weightSpeeds.normal.fly': 50 }, { flyFeet: 50 }],
    [[modifier('ignore', 'heavy-armor-speed-reduction')], { inventory: [chain] }, { speedFeet: 30 }],
    [[modifier('bonus', 'proficiency-bonus', 1)], {}, { skills: { survival: { bonus: 1 } } }],
    [
      [modifier('set', 'strength-score', 21), modifier('stacking-bonus', 'strength-score', 4)],
      {},
      { scores: { str: 25 } },
    ],
    [
      [],
      { characterValues: [{ typeId: 27, valueId: 15, value: 1 }] },
      { skills: { survival: { bonus: -2 } } },
    ],
    [[], { inventory: [beyondItem(1, 'Pouch', {}, { currency: { gp: 10 } })] }, { coins: { gp: 17 } }],
    [
      [],
      {
        classes: [beyondClass('Warlock', 3, 8)],
        'classes.0.definition.canCastSpells': true,
        pactMagic: [{ level: 2, used: 1 }],
      },
      { slots: [], pactSlots: { level: 2, total: 2, spent: 1 } },
    ],
  ])('is applied (%#)', async (feat, changes, sheet) => {
    expect(await characterIn(beyondCharacter(changes, { feat }))).toMatchObject({ sheet, doubts: [] });
  });

  it.each([
    [modifier('bonus', 'dual-wield-armor-class', 1), null],
    [modifier('bonus', 'survival', null, { dice: { diceString: '1d4' } }), null],
    [modifier('advantage', 'saving-throws', null, { restriction: 'Against extreme cold' }), null],
    [modifier('set', 'speed-walking', 60, { restriction: 'For a minute' }), 'speedFeet'],
    [modifier('vulnerability', 'cold'), 'coldProtection'],
  ])('is marked (%#)', async (one, field) => {
    const { sheet, doubts } = await characterIn(beyondCharacter({}, { feat: [one] }));
    expect(sheet).toEqual(await sheetIn(beyondCharacter()));
    expect(doubts).toMatchObject([{ field }]);
  });

  it('comes of armor that is too heavy', async () => {
    expect((await sheetIn(beyondCharacter({ inventory: [chain] }))).speedFeet).toBe(20);
  });

  it('comes from a 2024 background in place of the species', async () => {
    const changes = { 'background.definition.grantedFeats': [{ name: 'Guide Ability Score Improvements' }] };
    const { scores } = await sheetIn(beyondCharacter(changes, { feat: [dex(2)] }));
    expect(scores).toMatchObject({ dex: 17, con: 13 });
  });

  it('does not come from a feature that an optional one has replaced', async () => {
    const changes = {
      'classes.0.classFeatures': [feature(5, 'Natural Explorer')],
      optionalClassFeatures: [{ classFeatureId: 6, affectedClassFeatureId: 5 }],
    };
    const granted = [5, 6].map((id) => modifier('bonus', 'speed', id === 5 ? 10 : 5, { componentId: id }));
    expect(await characterIn(beyondCharacter(changes, { class: granted }))).toMatchObject({
      sheet: { speedFeet: 35 },
      boons: [],
    });
  });

  it.each([
    [[], 1],
    [[{ componentId: 8, definition: { name: 'Tough' } }], 0],
  ])('is still to be chosen, unless a feat took its place (%#)', async (feats, doubts) => {
    const granted = [modifier('bonus', 'choose-an-ability-score', 1, { componentId: 8 })];
    expect((await characterIn(beyondCharacter({ feats }, { class: granted }))).doubts).toHaveLength(doubts);
  });

  it.each([
    ['Ring of Warmth', '', [true]],
    ['Ember Torc', '<p>Its wearer is unharmed by temperatures as low as any on the ice.</p>', [true]],
    ['Rime Charm', 'Once a day it gives <b>resistance</b> to cold damage.', [false]],
    ['Frost Dart', 'It deals cold damage.', []],
  ])('is offered as a boon where only an item’s name or text has it: %s', async (name, description, sure) => {
    const { boons } = await characterIn(
      beyondCharacter({ inventory: [worn(name, { magic: true, description })] }),
    );
    expect(boons).toMatchObject(
      sure.map((one) => ({ name, sure: one, effects: [{ kind: 'cold-resistance' }] })),
    );
  });
});
