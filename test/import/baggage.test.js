import { describe, expect, it } from 'vitest';
import { importLoads } from '../../src/views/imports/loads';
import { previewOf } from '../../src/views/imports/preview';
import { Party } from '../party';
import { bringIn, commandFor, filesOf } from './bring-in';
import { beyondCharacter, beyondItem } from './files';

const SLED = beyondItem(1, 'Sled', { weight: 300, gearTypeId: 12 });
const HORSE = beyondItem(2, 'Draft Horse', {
  weight: 0,
  gearTypeId: 4,
  isContainer: true,
  weightMultiplier: 0,
});
const LOAD = [
  beyondItem(3, 'Saddlebags', { weight: 8 }, { containerEntityId: HORSE.id }),
  beyondItem(4, 'Rations', { weight: 2 }, { quantity: 30, containerEntityId: 1003 }),
];
const RING = beyondItem(5, 'Ring of Jumping', { gearTypeId: 4, magic: true, filterType: 'Ring' });
const CARTER = beyondCharacter({ inventory: [SLED, HORSE, ...LOAD, RING] });

const rations = (quantity) => ({ name: 'Rations', type: 'consumable', system: { quantity, weight: 2 } });
const group = (quantity) => ({
  name: 'The Outriders',
  type: 'group',
  system: { currency: { gp: 75 } },
  items: [rations(quantity)],
});

const heldBy = (party, { id }) => party.c.items.filter(({ holder }) => holder === id).map(({ name }) => name);

async function warningsFor(party, file) {
  return importLoads(party.c, party.g, commandFor(await previewOf(party.c, party.g, filesOf(file))));
}

describe('vehicles and animals in a file', () => {
  it('join the stable, hitched and laden, and are no part of their owner’s pack', async () => {
    const party = new Party();
    expect(await warningsFor(party, CARTER)).toEqual([]);
    await bringIn(party, [CARTER]);
    const [sledge] = party.c.vehicles;
    expect(party.c.animals).toMatchObject([{ kind: 'draft-horse', hitchedTo: sledge.id }]);
    expect([sledge.kind, heldBy(party, sledge)]).toEqual(['sledge', ['Saddlebags', 'Rations']]);
    expect(heldBy(party, party.member('Halvard'))).toEqual(['Ring of Jumping']);
  });

  it('do not double when the file is imported again', async () => {
    const party = new Party();
    await bringIn(party, [CARTER]);
    await bringIn(party, [CARTER]);
    expect([party.c.vehicles.length, party.c.animals.length]).toEqual([1, 1]);
  });

  it('come as the nearest kind, or are left to the DM, and say so', async () => {
    const creatures = [
      { groupId: 4, name: 'Bill', definition: { name: 'Pony' } },
      { groupId: 4, definition: { name: 'Griffon' } },
      { groupId: 1, definition: { name: 'Riding Horse' } },
    ];
    const { carriers } = await previewOf(
      new Party().c,
      new Party().g,
      filesOf(beyondCharacter({ creatures })),
    );
    expect(carriers).toMatchObject([
      { name: 'Bill', kind: 'riding-horse', doubt: expect.stringContaining('nearest') },
      { name: 'Griffon', kind: null, doubt: expect.stringContaining('cannot tell') },
    ]);
  });

  it('can be a Foundry vehicle, which is said to need a team', async () => {
    const party = new Party().add('Ada');
    const sled = { name: 'Dogsled', type: 'vehicle', system: {}, items: [rations(5)] };
    expect(await warningsFor(party, sled)).toEqual([expect.stringContaining('Nothing pulls Sled 1')]);
    await bringIn(party, [sled]);
    expect(heldBy(party, party.c.vehicles[0])).toEqual(['Rations']);
  });
});

describe('a Foundry group', () => {
  it('gives the party its stores and coins, once', async () => {
    const party = new Party().add('Ada');
    await bringIn(party, [group(20)]);
    await bringIn(party, [group(20)]);
    expect(party.g.purse.gp).toBe(75);
    expect(party.c.items.filter(({ name }) => name === 'Rations')).toMatchObject([
      { count: 20, owner: null },
    ]);
  });

  it('is said to overload whoever takes more than they can carry', async () => {
    const party = new Party().add('Ada', { scores: { str: 10 }, gear: [] });
    expect(await warningsFor(party, group(75))).toEqual([]);
    expect(await warningsFor(party, group(76))).toEqual([
      expect.stringContaining('Ada will carry 152 of 150 lb'),
    ]);
  });
});
