import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importPlan } from '../../src/views/imports/plan';
import { previewOf } from '../../src/views/imports/preview';
import { Party } from '../party';
import { commandFor, filesOf } from './bring-in';
import { beyondCharacter, beyondItem, foundryActor, GEAR_CSV, MEMBERS_CSV, modifier } from './files';

const RUNS = { seed: 1489, numRuns: 400 };

const ACTOR = foundryActor(
  { 'system.spells.spell1': { value: 1, override: 2 }, 'system.attributes.exhaustion': 1 },
  [
    {
      _id: 'a',
      name: 'Rations',
      type: 'equipment',
      system: {
        quantity: 2,
        weight: { value: 2 },
        equipped: true,
        container: 'a',
        type: { value: 'light' },
        armor: { value: 11 },
      },
      effects: [
        {
          name: 'Glow',
          transfer: true,
          changes: [{ key: 'system.abilities.con.value', mode: 2, value: '2' }],
        },
      ],
    },
  ],
);
const CHARACTER = beyondCharacter(
  {
    inventory: [beyondItem(1, 'Tent', { bundleSize: 1, armorTypeId: 1, armorClass: 11 }, { equipped: true })],
    characterValues: [{ typeId: 26, valueId: 15, value: 4 }],
    conditions: [{ id: 4, level: 1 }],
  },
  { item: [modifier('bonus', 'speed', 10, { componentId: 1 })] },
);
const WIDE_CSV =
  'Name;Class;HP;Hit Dice;Skills;Survival;Slots;Gold;Coins;Exhaustion;Armor;Boons\nAda;Monk 3;7/9;3d8 (1 spent);Nature +3;+4;2, 1;1,5;2 gp 1 sp;cold;none;Trance';

function pathsIn(value) {
  return value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];
}

function damagedJson(original) {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, -1, 0, 0.5, 1e308, '', '1e9', 'd0', 'constructor'),
  );
  return fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(original)), junk), { minLength: 1, maxLength: 6 })
    .map((changes) => {
      const copy = structuredClone(original);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
        if (parent && typeof parent === 'object') parent[path.at(-1)] = structuredClone(value);
      }
      return JSON.stringify(copy);
    });
}

function damagedText(original) {
  const junk = fc.oneof(
    fc.constantFrom('', ',', ';', '\t', '"', '\n', '/', '.', '-', '0', '999', '(', '/0'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  return fc
    .array(fc.tuple(fc.nat(original.length), fc.nat(3), junk), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), original),
    );
}

describe('a damaged file', () => {
  it.each([
    ['a Foundry actor', damagedJson(ACTOR)],
    ['a D&D Beyond character', damagedJson(CHARACTER)],
    ['JSON text', damagedText(JSON.stringify(ACTOR))],
    ['members', fc.oneof(damagedText(MEMBERS_CSV), damagedText(WIDE_CSV))],
    ['gear', damagedText(GEAR_CSV)],
    ['nothing at all', fc.oneof(fc.json(), fc.string({ unit: 'binary' }))],
  ])('made from %s is refused in plain words, or imports into a sound campaign', async (_, texts) => {
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const party = new Party().add('Sigrun');
        const preview = await previewOf(party.c, party.g, filesOf(text));
        const [{ problem }] = preview.files;
        if (problem)
          return void expect(problem.replace(/“.*?”/gs, '')).toMatch(
            /^(?!.*(undefined|NaN|Invalid))(It|Its|Row|No) .*\.$/s,
          );
        for (const character of preview.characters) {
          const plan = importPlan(party.c, {
            character,
            member: character.member,
            corrections: {},
            takeCoins: true,
          });
          expect(plan.figures.every(({ value }) => Number.isInteger(value) && value > 0)).toBe(true);
        }
        // `do` checks the whole campaign against its schema.
        party.do(commandFor(preview));
      }),
      RUNS,
    );
  });
});
