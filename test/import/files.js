import { readFile } from '../../src/import/read';
import { CATALOGUE } from '../../src/rules/state/house/catalogue';

export function read(content) {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  return readFile(new Blob([isRaw ? content : JSON.stringify(content)]), CATALOGUE);
}

export async function characterIn(content) {
  return (await read(content)).characters[0];
}

export async function sheetIn(content) {
  return (await characterIn(content)).sheet;
}

export function doubtsAbout({ doubts }, field) {
  return doubts.filter((doubt) => doubt.field === field).map((doubt) => doubt.text);
}

function withChanges(base, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const parent = keys.slice(0, -1).reduce((part, key) => (part[key] ??= {}), base);
    parent[keys.at(-1)] = value;
  }
  return base;
}

export function foundryClass(name, levels, die, rolls, more = {}) {
  const value = Object.fromEntries(rolls.map((roll, index) => [index + 1, roll]));
  const system = {
    levels,
    hd: { denomination: die, spent: 0 },
    advancement: [{ type: 'HitPoints', value }],
    ...more,
  };
  return { name, type: 'class', system };
}

/** Sigrun, a level 3 fighter with CON 14: (10 + 6 + 4) + 3 × 2 = 26 HP. `changes` are by dotted path. */
export function foundryActor(changes = {}, items = []) {
  const scores = { str: 16, dex: 12, con: 14, int: 8, wis: 13, cha: 10 };
  const abilities = Object.fromEntries(
    Object.entries(scores).map(([key, value]) => [
      key,
      { value, mod: 5, proficient: Number(key === 'str' || key === 'con') },
    ]),
  );
  const actor = {
    name: 'Sigrun',
    type: 'character',
    system: {
      abilities,
      attributes: {
        ac: { calc: 'default' },
        hp: { value: 26, max: null },
        movement: { walk: null, units: null },
      },
      details: { level: 1, alignment: 'Neutral Good' },
      skills: { sur: { value: 2 }, ath: { value: 1 }, prc: { value: 0 } },
      traits: { dr: { value: [] }, di: { value: [] } },
      currency: { pp: null, gp: 12, ep: 2, sp: 1, cp: 0 },
    },
    items: [
      foundryClass('Fighter', 3, 'd10', ['max', 'avg', 4]),
      { name: 'Dwarf', type: 'race', system: { movement: { walk: 25, units: 'ft' } } },
      ...items,
    ],
    effects: [],
  };
  return withChanges(actor, changes);
}

export function modifier(type, subType, value = null, more = {}) {
  return { type, subType, value, isGranted: false, restriction: '', componentId: 0, ...more };
}

export function beyondClass(name, level, hitDice, more = {}) {
  return {
    level,
    isStartingClass: true,
    hitDiceUsed: 0,
    definition: { name, hitDice },
    classFeatures: [],
    ...more,
  };
}

export function beyondItem(id, name, definition = {}, more = {}) {
  return {
    id: 1000 + id,
    quantity: 1,
    equipped: false,
    definition: { id, name, weight: 1, canEquip: true, ...definition },
    ...more,
  };
}

/** Halvard, a level 4 ranger with CON 13 + 1: 28 + 4 × 2 = 36 HP. `modifiers` join his own, by group. */
export function beyondCharacter(changes = {}, modifiers = {}) {
  const character = {
    name: 'Halvard',
    stats: [10, 15, 13, 8, 14, 12].map((value, index) => ({ id: index + 1, value })),
    bonusStats: [],
    overrideStats: [],
    baseHitPoints: 28,
    removedHitPoints: 0,
    race: { fullName: 'Goliath', weightSpeeds: { normal: { walk: 30 } }, racialTraits: [] },
    classes: [beyondClass('Ranger', 4, 10)],
    currencies: { cp: 0, sp: 0, gp: 7, ep: 0, pp: 0 },
    inventory: [],
    modifiers: {
      ...modifiers,
      race: [modifier('bonus', 'constitution-score', 1), ...(modifiers.race ?? [])],
      background: [modifier('proficiency', 'survival')],
    },
  };
  return withChanges(character, changes);
}

export const MEMBERS_CSV = `Name,Level,Str,Dex,Con,Int,Wis,Cha,Max HP,Speed,Weight
Éowa,5,16,12,14,10,13,8,44,30,132.5
Bjørn,4,12,15,15,9,11,10,31,25,180
`;

export const GEAR_CSV = `Name,Qty,Weight,Cost,Owner
"Tent, two-person",1,20,2,Éowa
Rations (1 day),6,2,0.5,Bjørn
Winter clothes,1,5,10,Éowa
Winter clothes,1,5,10,Bjørn
`;
