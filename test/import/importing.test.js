import { describe, expect, it } from 'vitest';
import { importPlan } from '../../src/views/imports/plan';
import { previewOf } from '../../src/views/imports/preview';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { bringIn, commandFor, filesOf } from './bring-in';
import { beyondCharacter, foundryActor, foundryClass, GEAR_CSV, MEMBERS_CSV } from './files';

const RATIONS = { name: 'Rations', type: 'consumable', system: { quantity: 5, weight: 2 } };
const LEVEL_4 = { 'items.0': foundryClass('Fighter', 4, 'd10', ['max', 'avg', 4, 'avg']) };

async function planFor(party, content, asked = {}) {
  const [character] = (await previewOf(party.c, party.g, filesOf(content))).characters;
  return importPlan(party.c, {
    character,
    member: character.member,
    corrections: {},
    takeCoins: true,
    ...asked,
  });
}

describe('importing', () => {
  it('brings several files in as one undo step', async () => {
    const desk = await Desk.of(new Party());
    const before = await desk.stored();
    await desk.do(
      commandFor(
        valueOf(
          await desk.engine.readImport(filesOf(GEAR_CSV, foundryActor(), beyondCharacter(), MEMBERS_CSV)),
        ),
      ),
    );
    const { members, items } = (await desk.stored()).campaign;
    expect(members.map((member) => member.name)).toEqual(['Sigrun', 'Halvard', 'Éowa', 'Bjørn']);
    expect(items.filter((item) => item.holder === members[3].id).map((item) => item.name)).toEqual([
      'Rations (1 day)',
      'Winter clothes',
    ]);
    await desk.undo();
    expect(await desk.stored()).toEqual(before);
  });

  it('lists a bad file with its cause, beside the good ones', async () => {
    const { files, characters } = await previewOf(
      new Party().c,
      new Party().g,
      filesOf('Name,Str\nAda,x', foundryActor()),
    );
    expect(files.map((file) => file.problem)).toEqual([expect.stringContaining('Row 2, column B'), null]);
    expect(characters).toHaveLength(1);
  });

  it('marks each figure that it had to assume, until the DM corrects it', async () => {
    const text = 'Name,Str,Dex,Int,Wis,Cha,Speed\nAda,10,10,10,10,10,30';
    expect((await planFor(new Party(), text)).marked).toEqual(['level', 'maxHp', 'con', 'coldProtection']);
    const corrected = await planFor(new Party(), text, { corrections: { level: 3, con: 14, maxHp: null } });
    expect(corrected.marked).toEqual(['maxHp', 'coldProtection']);
    expect(corrected.figures.find(({ key }) => key === 'maxHp').value).toBe(10 + 7 + 7);
  });

  it('marks the file’s hit points once the DM changes what they came from', async () => {
    expect((await planFor(new Party(), foundryActor())).marked).toEqual([]);
    expect((await planFor(new Party(), foundryActor(), { corrections: { con: 18 } })).marked).toEqual([
      'maxHp',
    ]);
  });

  it('takes the DM’s corrections over the file, with Hit Dice to match', async () => {
    const party = await bringIn(new Party(), [foundryActor()], {
      corrections: { level: 5, dex: 18, name: 'Runa' },
      coldProtection: 'cold-immunity',
    });
    expect(party.member('Runa')).toMatchObject({
      level: 5,
      scores: { dex: 18, con: 14 },
      hitDice: [{ sides: 10, total: 5 }],
    });
    expect(party.c.boons.map((boon) => boon.name)).toEqual(['Cold immunity']);
  });

  it('lets a new member arrive hurt, or rested', async () => {
    const hurt = foundryActor({
      'system.attributes.hp.value': 9,
      'system.attributes.exhaustion': 1,
      'items.0.system.hd.spent': 2,
    });
    expect((await bringIn(new Party(), [hurt])).member('Sigrun')).toMatchObject({
      hp: 9,
      exhaustion: ['other'],
      hitDice: [{ spent: 2 }],
    });
    expect((await bringIn(new Party(), [hurt], { condition: null })).member('Sigrun')).toMatchObject({
      hp: 26,
      exhaustion: [],
      hitDice: [{ spent: 0 }],
    });
  });
});

describe('importing a character again', () => {
  async function onTheTrail() {
    const party = await bringIn(new Party(), [foundryActor({ 'system.details.flaw': 'Proud.' }, [RATIONS])]);
    party.give(party.id('Sigrun'), { 'Fur tent': 1 }).do({ type: 'addTeam', dogs: 6 });
    party.set('Sigrun', { hp: 20, exhaustion: ['cold', 'hunger'], daysWithoutFood: 2 });
    Object.assign(party.member('Sigrun'), {
      seat: { on: party.c.vehicles[0].id, driving: true },
      flaws: 'Proud.\nJumpy.',
    });
    party.member('Sigrun').hitDice[0].spent = 2;
    return party;
  }

  it('updates the sheet, and keeps what the expedition has done to them', async () => {
    const party = await onTheTrail();
    const { items, vehicles } = party.c;
    await bringIn(party, [
      foundryActor({ ...LEVEL_4, name: 'SIGRUN', 'system.details.flaw': 'Proud.' }, [RATIONS]),
    ]);
    expect(party.c.members).toHaveLength(1);
    expect(party.c.members[0]).toMatchObject({
      level: 4,
      maxHp: 34,
      hp: 28,
      hitDice: [{ sides: 10, total: 4, spent: 2 }],
      exhaustion: ['cold', 'hunger'],
      daysWithoutFood: 2,
      seat: { on: vehicles[0].id, driving: true },
      flaws: 'Proud.\nJumpy.',
    });
    expect(party.c.items).toEqual(items);
  });

  describe('with their gear', () => {
    const loot = (name) => ({ name, type: 'loot', system: { quantity: 1, weight: 1 } });
    const actor = (name, ...gear) => foundryActor({ name }, gear.map(loot));
    const again = async (party, ...actors) => {
      const { characters } = await previewOf(party.c, party.g, filesOf(...actors));
      return party.do({ type: 'importParty', arrivals: characters, deliveries: [], replace: true });
    };
    const holdersOf = ({ c }, name) =>
      c.items.filter((item) => item.name === name).map((item) => item.holder);

    it.each([
      ['another member', (party) => party.id('Bo')],
      ['a sled', (party) => party.c.vehicles[0].id],
      ['a cache', (party) => party.g.at],
    ])('does not double what went to %s, and adds what is new', async (_, holder) => {
      const party = await bringIn(new Party().add('Bo').do({ type: 'addTeam', dogs: 2 }), [
        actor('Ada', 'Pot', 'Pan'),
      ]);
      const pot = party.c.items.find((item) => item.name === 'Pot');
      party.do({ type: 'moveItem', item: pot.id, count: 1, to: holder(party) });
      await again(party, actor('Ada', 'Pot', 'Pan', 'Spoon'));
      expect(['Pot', 'Pan', 'Spoon'].map((name) => holdersOf(party, name))).toEqual([
        [holder(party)],
        [party.id('Ada')],
        [party.id('Ada')],
      ]);
    });

    it('says what it takes as handed on, even where that is all that they had', async () => {
      const party = await bringIn(new Party().add('Bo'), [actor('Ada', 'Pot')]);
      party.do({ type: 'moveItem', item: party.c.items.at(-1).id, count: 1, to: party.id('Bo') });
      expect(await planFor(party, actor('Ada', 'Pot'))).toMatchObject({
        gear: null,
        doubts: ['Taken as handed on, and not added again: Pot.'],
      });
    });

    it('gives a member who was typed in their whole kit, though a friend has the like', async () => {
      const party = await bringIn(new Party().add('Ada'), [actor('Bo', 'Pot')]);
      await again(party, actor('Ada', 'Pot', 'Pan'));
      expect(holdersOf(party, 'Pot')).toEqual([party.id('Bo'), party.id('Ada')]);
    });

    it('gives each of two members the same new thing', async () => {
      const party = await bringIn(new Party(), [actor('Ada', 'Pot'), actor('Bo', 'Pan')]);
      await again(party, actor('Ada', 'Pot', 'Spoon'), actor('Bo', 'Pan', 'Spoon'));
      expect(holdersOf(party, 'Spoon')).toEqual([party.id('Ada'), party.id('Bo')]);
    });
  });

  it('says beforehand what will change', async () => {
    expect((await planFor(await onTheTrail(), foundryActor(LEVEL_4))).changes).toEqual([
      'Level 3 to 4',
      'Maximum HP 26 to 34',
      'Hit Dice',
    ]);
  });

  it('leaves alone whatever a table has no column for', async () => {
    const party = await bringIn(await onTheTrail(), ['Name,Wis\nSigrun,15']);
    expect(party.member('Sigrun')).toMatchObject({
      level: 3,
      maxHp: 26,
      hp: 20,
      speedFeet: 25,
      scores: { wis: 15, str: 16 },
    });
  });

  it('follows the file’s cold protection, and leaves the DM’s boons', async () => {
    const party = await bringIn(new Party(), [foundryActor({ 'system.traits.dr.value': ['cold'] })]);
    party.do({
      type: 'giveBoon',
      name: 'Charm',
      holder: party.id('Sigrun'),
      effects: [{ kind: 'cold-immunity' }],
      hours: null,
    });
    await bringIn(party, [foundryActor()]);
    expect(party.c.boons.map((boon) => boon.name)).toEqual(['Charm']);
  });

  it('refuses to update one member from two characters', async () => {
    const party = await onTheTrail();
    await expect(
      bringIn(party, [foundryActor(), beyondCharacter()], { member: party.id('Sigrun') }),
    ).rejects.toThrow(/both update Sigrun/);
  });
});

describe('importing a gear list', () => {
  const LIST = 'Item,Qty,Owner\nDried rations,2,ada\nDried rations,1,Ada';
  const ada = () => new Party().add('Ada Frost', { gear: { 'Dried rations': 5, Torch: 1 } });

  it.each([
    [true, 6],
    [false, 16],
  ])('adds up its rows, and with replace %s leaves %i lb', async (replace, pounds) => {
    const party = await bringIn(ada(), [LIST], { replace });
    expect([party.poundsOf('Dried rations'), party.poundsOf('Torch')]).toEqual([pounds, 1]);
  });

  it('asks about an owner whom nobody knows', async () => {
    const { lists } = await previewOf(ada().c, ada().g, filesOf('Item,Owner\nPot,Zed\nPan,Targos'));
    expect(lists.map(({ owner, doubt }) => [owner, doubt])).toEqual([
      ['Zed', expect.stringContaining('Nobody here is called “Zed”')],
      ['Cache at Targos', null],
    ]);
  });
});
