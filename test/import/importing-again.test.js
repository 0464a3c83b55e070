import { describe, expect, it } from 'vitest';
import { gearCsv } from '../../src/views/exports/csv';
import { importPlan } from '../../src/views/imports/plan';
import { previewOf } from '../../src/views/imports/preview';
import { arrivalOf, usualChoices } from '../../src/screens/transfer/choices';
import { Party } from '../party';
import { bringIn, commandFor, filesOf } from './bring-in';

const PARTY = 'Name,Level,Str\nAda,3,8\nBo,3,8';
const GEAR = 'Item,Qty,Weight,Owner\nTent,1,20,Ada\nRope,2,10,Bo\nRations,30,2,Ada\nPot,1,5,Bo';

/** As the dialog sends it when the DM changes only `choices`. */
async function confirm(party, text, choices = {}) {
  const preview = await previewOf(party.c, party.g, filesOf(text));
  const arrivals = preview.characters.map((one) =>
    arrivalOf(one, { ...usualChoices(one, one.member), ...choices }),
  );
  return party.do({ ...commandFor(preview), arrivals });
}

async function planFor({ c }, text) {
  const [character] = (await previewOf(c, c.groups[0], filesOf(text))).characters;
  return importPlan(c, { character, member: character.member, corrections: {}, takeCoins: false });
}

const countOf = ({ c }, name) =>
  c.items.reduce((all, item) => all + (item.name === name ? item.count : 0), 0);

describe('a gear list, imported again', () => {
  async function balanced() {
    const party = await bringIn(new Party().do({ type: 'addTeam', dogs: 6 }), [PARTY, GEAR]);
    party.do({ type: 'balanceLoads' });
    expect(party.c.items.some(({ holder }) => holder === party.c.vehicles[0].id)).toBe(true);
    return party;
  }

  it('changes nothing after the loads are balanced', async () => {
    const party = await balanced();
    const { items } = party.c;
    expect((await bringIn(party, [PARTY, GEAR])).c.items).toEqual(items);
  });

  it('sets an edited count, 0 included, wherever the things are, and says so first', async () => {
    const party = await balanced();
    const edited = GEAR.replace('Tent,1', 'Tent,0').replace('Rope,2', 'Rope,3').replace(',30,', ',12,');
    const { lists } = await previewOf(party.c, party.g, filesOf(edited));
    expect(lists[0].recounts[0]).toBe('Changes: Tent 1 to 0 and Rations 30 to 12.');
    await bringIn(party, [edited]);
    expect(['Tent', 'Rope', 'Rations'].map((name) => countOf(party, name))).toEqual([0, 3, 12]);
  });

  it('does not double an export made before things were moved', async () => {
    const party = new Party()
      .add('Ada', { gear: { 'Dried rations': 9, 'Ice saw': 1 } })
      .do({ type: 'addTeam', dogs: 6 });
    const csv = gearCsv(party.c);
    for (const { id, count } of party.c.items)
      party.do({ type: 'moveItem', item: id, count, to: party.c.vehicles[0].id });
    const { items } = party.c;
    expect((await bringIn(party, [csv])).c.items).toEqual(items);
  });

  it('never takes another’s things, or a cache’s, for the listed ones', async () => {
    const party = await bringIn(await balanced(), ['Item,Qty,Weight,Owner\nRations,7,2,Targos']);
    await bringIn(party, ['Item,Qty,Weight,Owner\nRations,1,2,Bo\nRope,0,10,Ada']);
    expect([countOf(party, 'Rations'), countOf(party, 'Rope')]).toEqual([38, 2]);
  });

  it('offers rows with no owner to whoever took them before', async () => {
    const party = await balanced();
    expect((await previewOf(party.c, party.g, filesOf('Item\nRope\nPot'))).lists[0].to).toBe(party.id('Bo'));
  });

  it('counts the same file once', async () => {
    const party = await bringIn(new Party(), [PARTY, GEAR, GEAR, PARTY]);
    expect([party.c.members.length, countOf(party, 'Rope')]).toEqual([2, 2]);
  });
});

describe('a member, imported again', () => {
  const ADA = 'Name,Level,Class,Con,Max HP,Current HP,Gold,Cold\nAda,5,Fighter,14,44,44,50,none';
  const ada = () => confirm(new Party(), ADA);

  it.each([
    ['Name,Level\nAda,6', 52],
    ['Name,Con\nAda,16', 49],
    ['Name,Wis\nAda,16', 44],
  ])('has the average HP added where the file has none: %j', async (text, maxHp) => {
    expect((await confirm(await ada(), text)).member('Ada')).toMatchObject({ maxHp, hp: maxHp });
  });

  it('is offered the file’s condition, and takes it only when asked', async () => {
    const [party, text] = [await ada(), 'Name,Current HP,Exhaustion\nAda,12,2'];
    party.set('Ada', { hp: 20, exhaustion: ['cold'] });
    expect((await planFor(party, text)).condition).toBe(
      '12 HP in place of 20 and exhaustion 2 in place of 1',
    );
    expect((await planFor(party, 'Name,Max HP\nAda,44')).condition).toBeNull();
    expect((await confirm(party, text)).member('Ada').hp).toBe(20);
    await confirm(party, text, { takeCondition: true });
    expect(party.member('Ada')).toMatchObject({ hp: 12, exhaustion: ['cold', 'other'] });
  });

  it('gets no refund unasked', async () => {
    const party = await ada();
    party.member('Ada').coins.gp = 5;
    expect((await confirm(party, ADA)).member('Ada').coins.gp).toBe(5);
    expect((await confirm(party, ADA, { takeCoins: true })).member('Ada').coins.gp).toBe(50);
  });

  it('keeps cold resistance that was given in play', async () => {
    const party = await ada();
    const effects = [{ kind: 'cold-resistance' }];
    party.do({ type: 'giveBoon', name: 'Cold resistance', holder: party.id('Ada'), effects, hours: null });
    expect(await planFor(party, ADA)).toMatchObject({
      changes: [],
      doubts: [expect.stringContaining('They keep')],
    });
    expect((await confirm(party, ADA)).c.boons).toHaveLength(1);
  });

  it('is told from a namesake by their figures', async () => {
    const party = await confirm(new Party(), 'Name,Level,Str,HP\nAda,2,8,12\nAda,5,16,44');
    const { characters, members } = await previewOf(party.c, party.g, filesOf('Name,Level,Str\nAda,6,16'));
    expect(characters[0].member).toBe(party.c.members[1].id);
    expect(members.map(({ label }) => label)).toEqual(['Ada: level 2, 12 HP', 'Ada (2): level 5, 44 HP']);
  });
});
