import { describe, expect, it } from 'vitest';
import { characterIn, doubtsAbout, foundryActor, foundryClass, read, sheetIn } from './files';

const [ADD, UPGRADE, OVERRIDE] = [2, 4, 5];

function effect(key, mode, value, more = {}) {
  return {
    name: 'Charm',
    transfer: true,
    disabled: false,
    changes: [{ key: `system.${key}`, mode, value }],
    ...more,
  };
}

function gear(name, system = {}, effects = [], type = 'equipment') {
  return {
    _id: name.replace(/\W/g, ''),
    name,
    type,
    system: { quantity: 1, weight: 1, equipped: true, ...system },
    effects,
  };
}

describe('a Foundry actor', () => {
  it('is built from its classes and species, not from stale stored totals', async () => {
    const character = await characterIn(foundryActor());
    expect(character.sheet).toMatchObject({
      name: 'Sigrun',
      level: 3,
      scores: { str: 16, dex: 12, con: 14, int: 8, wis: 13, cha: 10 },
      maxHp: 26,
      hitDice: [{ sides: 10, total: 3, spent: 0 }],
      speedFeet: 25,
      ac: 11,
      coins: { pp: 0, gp: 12, sp: 11, cp: 0 },
      good: true,
    });
    expect(Object.keys(character.sheet.saves)).toEqual(['str', 'con']);
    expect(character.sheet.skills).toEqual({
      athletics: { proficiency: 1, bonus: 0 },
      survival: { proficiency: 2, bonus: 0 },
    });
    expect(character.doubts).toEqual([]);
  });

  it('reads the same from version 1’s fields, and inside a macro’s wrapper', async () => {
    const old = JSON.parse(
      JSON.stringify(foundryActor())
        .replaceAll('"system"', '"data"')
        .replace(/"hd":\{.*?\}/, '"hitDice":"d10"'),
    );
    expect(await read({ actor: old })).toEqual(await read(foundryActor()));
  });

  it.each([
    ['a stored maximum wins', { 'system.attributes.hp.max': 40 }, 40],
    [
      'bonuses count for each level and once',
      { 'system.attributes.hp.bonuses': { level: '+2', overall: '5' } },
      37,
    ],
    [
      'advancement can be an object',
      { 'items.0.system.advancement': { a: { type: 'HitPoints', value: { 1: 'max', 2: 1, 3: 1 } } } },
      18,
    ],
    ['a level gives at least 1', { 'system.abilities.con.value': 1 }, 7],
  ])('hit points: %s', async (_, changes, maxHp) => {
    expect((await sheetIn(foundryActor(changes))).maxHp).toBe(maxHp);
  });

  it('marks hit points that it had to average', async () => {
    const character = await characterIn(foundryActor({ 'items.0.system.advancement': [] }));
    expect(character.sheet.maxHp).toBe(28);
    expect(doubtsAbout(character, 'maxHp')).toHaveLength(1);
  });

  it('adds up a multiclass’s levels, dice and slots, with a warlock’s apart', async () => {
    const caster = (name, levels, die, progression) =>
      foundryClass(name, levels, die, Array(levels).fill('avg'), { spellcasting: { progression } });
    const classes = [
      caster('Paladin', 5, 'd10', 'half'),
      caster('Wizard', 1, 'd6', 'full'),
      caster('Warlock', 3, 'd8', 'pact'),
    ];
    const sheet = await sheetIn(foundryActor({ 'system.spells.spell1.value': 1 }, classes));
    expect(sheet.level).toBe(12);
    expect(sheet.hitDice.map(({ total, sides }) => `${total}d${sides}`)).toEqual(['8d10', '1d6', '3d8']);
    expect(sheet.slots).toEqual([
      { total: 4, spent: 3 },
      { total: 2, spent: 0 },
    ]);
    expect(sheet.pactSlots).toEqual({ level: 2, total: 2, spent: 0 });
  });

  it.each([
    [{ walk: '35' }, 35],
    [{ walk: 9, units: 'm' }, 30],
    [{ walk: '9 m' }, 30],
    [{ walk: 7.5, units: null }, 25],
    [{ walk: 9, units: 'ft' }, 30],
    [{ speeds: { walk: '30' }, multiplier: 2 }, 60],
    [{ walk: null, bonus: '10' }, 35],
  ])('walks at %j', async (movement, feet) => {
    expect((await sheetIn(foundryActor({ 'system.attributes.movement': movement }))).speedFeet).toBe(feet);
  });

  it('works out AC from what is worn', async () => {
    const items = [
      gear('Scale', { type: { value: 'medium' }, armor: { value: 14, dex: 2, magicalBonus: 1 } }),
      gear('Shield', { armor: { type: 'shield', value: 2 } }),
      gear('Plate', { type: { value: 'heavy' }, armor: { value: 18 }, equipped: false }),
    ];
    expect(await sheetIn(foundryActor({ 'system.abilities.dex.value': 18 }, items))).toMatchObject({
      ac: 19,
      armor: 'medium',
      shield: true,
    });
  });

  it.each([[{ 'flags.dnd5e.jackOfAllTrades': true }], [{ 'system.skills.nat.value': 0.5 }]])(
    'finds Jack of All Trades in %j',
    async (changes) => {
      const { skills } = await sheetIn(foundryActor(changes));
      expect([skills.nature.proficiency, skills.survival.proficiency]).toEqual([0.5, 2]);
    },
  );

  it.each([
    [{ 'items.1.name': 'Goliath' }, 'none'],
    [{ 'system.traits.dr.value': ['fire', 'cold'] }, 'cold-resistance'],
    [{ 'system.traits.dr.value': ['cold'], 'system.traits.di.value': ['cold'] }, 'cold-immunity'],
    [{ effects: [effect('traits.dr.value', 0, 'cold')] }, 'cold-resistance'],
  ])('takes cold protection from traits, never from a species: %j', async (changes, protection) => {
    expect((await characterIn(foundryActor(changes))).coldProtection).toBe(protection);
  });

  it('weighs and prices gear in either shape, and not what is in a bag of holding', async () => {
    const { gear: stacks } = await characterIn(
      foundryActor({}, [
        gear('Bag', { properties: ['weightlessContents'], weight: 15, price: 4 }, [], 'container'),
        gear('Anvil', { weight: { value: 50, units: 'lb' }, container: 'Bag' }),
        gear('Rations', {
          weight: { value: 2 },
          quantity: 4,
          price: { value: 5, denomination: 'sp' },
          container: 'Bag',
        }),
        gear('Pot', { weight: { value: 2, units: 'kg' } }),
        gear('Drunk potion', { quantity: 0 }),
      ]),
    );
    expect(stacks.map(({ ware, count }) => [ware.name, count, ware.pounds, ware.priceCp])).toEqual([
      ['Bag', 1, 15, 400],
      ['Anvil', 1, 0, 0],
      ['Rations', 4, 2, 50],
      ['Pot', 1, 5, 0],
    ]);
  });

  it('offers boons for features', async () => {
    const feats = ['Feature: Wanderer', 'Natural Explorer'].map((name) => ({
      name,
      type: 'feat',
      system: {},
    }));
    const { boons } = await characterIn(foundryActor({ 'flags.dnd5e.powerfulBuild': true }, feats));
    expect(boons.map(({ name, sure }) => [name, sure])).toEqual([
      ['Outlander', true],
      ['Natural Explorer', false],
      ['Powerful Build', true],
    ]);
  });

  it('is not taken for a table when a comment stands above it', async () => {
    await expect(read(`// Sigrun\n${JSON.stringify(foundryActor())}`)).rejects.toThrow(/starts as JSON/);
  });

  it.each([
    [{ type: 'encounter' }, /type “encounter”/],
    [{ '_stats.systemId': 'pf2e' }, /dnd5e system/],
  ])('is refused with %j', async (changes, cause) => {
    await expect(read(foundryActor(changes))).rejects.toThrow(cause);
  });
});

describe('a Foundry effect', () => {
  const health = (more) => effect('abilities.con.value', UPGRADE, '19', more);

  it('raises a score, and the hit points with it', async () => {
    expect(
      await sheetIn(
        foundryActor({}, [gear('Amulet', { attunement: 'required', attuned: true }, [health()])]),
      ),
    ).toMatchObject({ scores: { con: 19 }, maxHp: 32 });
  });

  it.each([
    ['disabled', gear('Amulet', {}, [health({ disabled: true })])],
    ['not transferred', gear('Amulet', {}, [health({ transfer: false })])],
    ['unequipped', gear('Amulet', { equipped: false }, [health()])],
    ['unattuned', gear('Amulet', { attunement: 'required', attuned: false }, [health()])],
    ['unattuned in an old file', gear('Amulet', { attunement: 1 }, [health()])],
    ['on an uncast spell', gear('Vigor', {}, [health()], 'spell')],
  ])('does nothing when %s', async (_, item) => {
    expect((await sheetIn(foundryActor({}, [item]))).scores.con).toBe(14);
  });

  it('counts once when an old file holds it twice, and follows the actor’s copy', async () => {
    const stride = (more) => effect('attributes.movement.walk', ADD, '+10', more);
    const speedWith = async (copy) =>
      (
        await sheetIn(
          foundryActor({ effects: [stride({ origin: 'Actor.a.Item.Boots', ...copy })] }, [
            gear('Boots', {}, [stride()]),
          ]),
        )
      ).speedFeet;
    expect([await speedWith({}), await speedWith({ disabled: true })]).toEqual([35, 25]);
  });

  it('is flagged, and not worked out, when it is a formula', async () => {
    const character = await characterIn(
      foundryActor({ effects: [effect('abilities.dex.value', OVERRIDE, '@abilities.dex.value + 2')] }),
    );
    expect(character.sheet.scores.dex).toBe(12);
    expect(doubtsAbout(character, 'dex')).toEqual([
      expect.stringMatching(/“Charm” changes Dexterity by a formula/),
    ]);
  });

  it('is flagged, and left out, when it will wear off', async () => {
    const character = await characterIn(
      foundryActor({
        effects: [effect('attributes.movement.walk', ADD, '10', { duration: { seconds: 3600 } })],
      }),
    );
    expect(character.sheet.speedFeet).toBe(25);
    expect(doubtsAbout(character, 'speedFeet')).toHaveLength(1);
  });

  it('can name a line of a class’s table', async () => {
    const scale = {
      type: 'ScaleValue',
      title: 'Stride',
      configuration: { scale: { 2: { value: 10 }, 6: { value: 15 } } },
    };
    const actor = foundryActor({
      'items.0.system.advancement.1': scale,
      effects: [effect('attributes.movement.walk', ADD, '@scale.fighter.stride')],
    });
    expect((await sheetIn(actor)).speedFeet).toBe(35);
  });
});

describe('a change to a Foundry actor’s figures', () => {
  const changedBy = (...change) => characterIn(foundryActor({ effects: [effect(...change)] }));

  it.each([
    ['attributes.ac.min', OVERRIDE, '16', { ac: 16 }],
    ['spells.pact.override', OVERRIDE, '3', { pactSlots: { total: 3 } }],
    ['spells.spell1.override', OVERRIDE, '2', { slots: [{ total: 2 }] }],
    ['attributes.movement.fly', UPGRADE, '@attributes.movement.walk', { flyFeet: 25 }],
    ['attributes.prof', ADD, '1', { saves: { con: { bonus: 1 } }, skills: { survival: { bonus: 2 } } }],
    ['skills.sur.ability', OVERRIDE, 'str', { skills: { survival: { bonus: 2 } } }],
    ['rolls.ability.save.bonus', ADD, '1', { saves: { wis: { bonus: 1 } } }],
    ['abilities.str.value', ADD, '6<=20', { scores: { str: 20 } }],
  ])('is applied: %s', async (key, mode, value, sheet) => {
    expect(await changedBy(key, mode, value)).toMatchObject({ sheet, doubts: [] });
  });

  it.each([
    ['attributes.ac.cover', '2', null],
    ['attributes.hp.tempmax', '5', 'maxHp'],
    ['abilities.con.mod', '1', 'con'],
    ['traits.dv.value', 'cold', 'coldProtection'],
    ['traits.ci.value', 'exhaustion', null],
    ['attributes.encumbrance.multipliers.overall', '2', null],
    ['abilities.con.save.roll.mode', '-1', null],
  ])('is marked: %s', async (key, value, field) => {
    expect(doubtsAbout(await changedBy(key, ADD, value), field)).toEqual([
      expect.stringContaining('“Charm”'),
    ]);
  });

  it('is passed over where no figure of Coldtrail’s rests on it', async () => {
    expect((await changedBy('traits.dv.value', ADD, 'fire')).doubts).toEqual([]);
  });

  it('becomes a boon when it is advantage', async () => {
    expect((await changedBy('abilities.con.save.roll.mode', ADD, '1')).boons).toMatchObject([
      { name: 'Charm', effects: [{ kind: 'roll-advantage', rolls: 'con-save' }] },
    ]);
  });

  it('is left out and marked when an item gives it for ten minutes', async () => {
    const quick = effect('attributes.movement.walk', 1, '2', { duration: { seconds: 600 } });
    const character = await characterIn(foundryActor({}, [gear('Boots', {}, [quick])]));
    expect([character.sheet.speedFeet, doubtsAbout(character, 'speedFeet').length]).toEqual([25, 1]);
  });

  it.each([
    [[], 'none'],
    [[effect('traits.dr.value', ADD, 'cold', { _id: 'copy' })], 'cold-resistance'],
  ])('waits, as a rider, until its enchantment is applied (%#)', async (copies, protection) => {
    const rider = effect('traits.dr.value', ADD, 'cold', { _id: 'rider' });
    const ring = {
      ...gear('Ring', {}, [rider, ...copies]),
      flags: { dnd5e: { riders: { effect: ['rider'] } } },
    };
    expect((await characterIn(foundryActor({}, [ring]))).coldProtection).toBe(protection);
  });

  it.each([
    ['applied', {}, {}, 13, 0],
    ['only on offer', {}, { activities: { a: { effects: [{ _id: 'plus' }] } } }, 12, 0],
    ['timed', { duration: { seconds: 3600 } }, {}, 12, 1],
  ])('can be an enchantment on armor that is %s', async (_, more, system, ac, doubts) => {
    const plus = effect('armor.magicalBonus', UPGRADE, '1', {
      _id: 'plus',
      type: 'enchantment',
      origin: 'Item.x.Activity.y',
      ...more,
    });
    const leather = gear('Leather', { type: { value: 'light' }, armor: { value: 11 }, ...system }, [plus]);
    const character = await characterIn(foundryActor({}, [leather]));
    expect([character.sheet.ac, character.doubts.length]).toEqual([ac, doubts]);
  });

  it.each([
    ['Gnome', 15, 25],
    ['Gnome', 14, 15],
    ['Hill Dwarf', 14, 25],
  ])('comes of armor too heavy for a %s of Strength %i', async (species, str, feet) => {
    const plate = gear('Plate', { type: { value: 'heavy' }, strength: 15, armor: { value: 18 } });
    const actor = foundryActor({ 'items.1.name': species, 'system.abilities.str.value': str }, [plate]);
    expect((await sheetIn(actor)).speedFeet).toBe(feet);
  });

  it.each([
    ['2014', 0.5, []],
    ['2024', undefined, ['Remarkable Athlete']],
  ])('goes by the edition of Remarkable Athlete: %s', async (rules, proficiency, boons) => {
    const feat = { name: 'Remarkable Athlete', type: 'feat', system: { source: { rules } } };
    const character = await characterIn(foundryActor({ 'flags.dnd5e.remarkableAthlete': true }, [feat]));
    expect(character.sheet.skills.acrobatics?.proficiency).toBe(proficiency);
    expect(character.boons.map(({ name }) => name)).toEqual(boons);
  });
});

describe('a Foundry stat block', () => {
  it('has its formula’s Hit Dice, its challenge rating’s proficiency bonus, and a hireling’s wage', async () => {
    const hp = { value: 58, max: 58, formula: '9d8 + 18' };
    const sheet = await sheetIn(
      foundryActor({ type: 'npc', items: [], 'system.details.cr': 5, 'system.attributes.hp': hp }),
    );
    expect(sheet).toMatchObject({ level: 5, maxHp: 58, hitDice: [{ sides: 8, total: 9 }], wageCp: 200 });
    expect(sheet.saves.con).toEqual({ proficiency: 1, bonus: 0 });
  });
});

describe('a Foundry actor’s pack', () => {
  const food = (name, system) =>
    gear(name, { type: { value: 'food' }, weight: 2, ...system }, [], 'consumable');

  it.each([
    ['Rations (5 days)', { weight: 10, uses: { max: '5', spent: 3 } }, 4],
    ['Rations (5 days)', { weight: 10, quantity: 2, uses: { max: 5, value: 1 } }, 12],
    ['Rations', { uses: { max: 10, value: 6 } }, 12],
    ['Proviant', { identifier: 'rations', quantity: 3 }, 6],
  ])('has so many pounds of %s left, and need not ask', async (name, system, pounds) => {
    const [stack] = (await characterIn(foundryActor({}, [food(name, system)]))).gear;
    expect([stack.ware.countsAs, stack.either]).toEqual([['dried-food'], undefined]);
    expect(stack.count * stack.ware.pounds).toBeCloseTo(pounds);
  });

  it('asks about what is filed as food, unless its name says that it is drink', async () => {
    const skin = { uses: { max: 4, value: 4, autoDestroy: false } };
    const actor = foundryActor({}, [food('Pirozhki'), food('Waterskin', skin), food('Outre', skin)]);
    expect((await characterIn(actor)).gear.map(({ ware, either }) => [ware.countsAs, !!either])).toEqual([
      [['dried-food'], true],
      [[], false],
      [[], true],
    ]);
  });

  it('is marked where a metric sheet’s weights have no unit', async () => {
    const actor = foundryActor({ 'system.attributes.movement': { walk: 9, units: 'm' } }, [gear('Pot')]);
    expect(doubtsAbout(await characterIn(actor), null)).toEqual([expect.stringContaining('taken as pounds')]);
  });

  it('has the coins in its containers', async () => {
    const pouch = gear('Pouch', { currency: { gp: 30 } }, [], 'container');
    expect((await sheetIn(foundryActor({}, [pouch]))).coins.gp).toBe(42);
  });
});
