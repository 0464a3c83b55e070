import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formulaIn, spanOf } from '../../../src/rules/encounters/formulas';
import { STARTER_TABLES } from '../../../src/rules/state/starter-tables/starters';
import { EncounterTables } from '../../../src/rules/state/encounter-tables';

/** The SRD's creatures that the tables use, by their experience points. */
const SRD = {
  25: 'bandit, cultist, kobold, tribal warrior',
  50: 'goblin, skeleton, wolf, zombie',
  100: 'gnoll, ice mephit, orc, scout, shadow, thug, worg',
  200: 'bugbear, dire wolf, duergar, ghoul, giant toad, giant vulture, hippogriff, specter',
  450: 'bandit captain, berserker, cult fanatic, druid, ghast, merrow, ogre, polar bear, saber-toothed tiger, sea hag, white dragon wyrmling, will-o’-wisp',
  700: 'green hag, manticore, owlbear, veteran, wight, winter wolf',
  1100: 'chuul, ettin',
  1800: 'air elemental, earth elemental, gladiator, hill giant, night hag, troll, water elemental, wraith',
  2300: 'chimera, invisible stalker, mage, wyvern, young white dragon',
  2900: 'oni, stone giant',
  3900: 'assassin, frost giant, hydra',
  5900: 'aboleth, stone golem',
  7200: 'behir, remorhaz, roc',
  10000: 'adult white dragon',
};
const XP = new Map(
  Object.entries(SRD).flatMap(([xp, names]) => names.split(', ').map((name) => [name, Number(xp)])),
);

/** For four characters by SRD 5.2: from near a low difficulty at a step's first level to a high one in its middle. */
const BUDGETS = { 1: [100, 400], 3: [450, 1600], 5: [1600, 4400], 8: [3500, 8400], 11: [6400, 16_400] };

function averageXp(foes) {
  return foes.split(/, | and /).reduce((all, group) => {
    const [, count, name] = /^(an?|[\dd +]+?) ([a-z].*)$/.exec(group);
    const [least, most] = formulaIn(count)
      ? spanOf(formulaIn(count))
      : [Number(count) || 1, Number(count) || 1];
    const xp = XP.get(name) ?? XP.get(name.replace(/ves$/, 'f').replace(/s$/, ''));
    if (!xp) throw new Error(`Not in the SRD: ${name}`);
    return all + (xp * (least + most)) / 2;
  }, 0);
}

describe.each(Object.values(STARTER_TABLES))('encounter.tables: the starter table $name', ({ id, rows }) => {
  const isFight = (row) => row.scene.kind === 'fight';

  test('is sound, with a row for each face of a d20', () => {
    v.assert(EncounterTables, { [id]: STARTER_TABLES[id] });
    expect(rows.map(({ from, to }) => [from, to])).toEqual(
      Array.from({ length: 20 }, (_, at) => [at + 1, at + 1]),
    );
  });

  const cases = ['day', 'night'].flatMap((time) =>
    ['fair', 'severe'].flatMap((weather) => ['moving', 'halted'].map((doing) => ({ time, weather, doing }))),
  );
  test.each(cases)('has variety, and at most half fights: $time, $weather, $doing', (now) => {
    const fitting = rows.filter((row) =>
      Object.keys(now).every((key) => (row[key] ?? now[key]) === now[key]),
    );
    expect(fitting.length).toBeGreaterThanOrEqual(8);
    expect(2 * fitting.filter(isFight).length).toBeLessThanOrEqual(fitting.length);
  });

  test('has only SRD creatures, in numbers that fit the level', () => {
    const misfits = rows
      .filter(isFight)
      .flatMap(({ scene }) => scene.foes)
      .filter(
        ({ level, words }) => averageXp(words) < BUDGETS[level][0] || averageXp(words) > BUDGETS[level][1],
      );
    expect(misfits).toEqual([]);
  });
});
