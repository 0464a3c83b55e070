import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../src/rules/play/command-list';
import { unaccounted } from './ledger';
import { looseEnds } from './loose-ends';
import { games, movesTo, RECIPES, runs, stepsOf } from './random-play';

const STARTS = fc.sample(games, { ...runs(1), numRuns: 80 });

/** The steps of the first seeded game in which the command, with its stage set, is not refused. */
function successOf(type) {
  for (const start of STARTS) {
    const moves = movesTo(type, start.numbers);
    const steps = [...stepsOf({ ...start, models: [start.models[0], {}], moves })];
    if (steps.at(-1)?.move === moves.at(-1)) return steps;
  }
  return [];
}

describe('random play', () => {
  it('has a recipe in moves/ for each command, and for nothing else', () => {
    expect(Object.keys(RECIPES).sort()).toEqual(Object.keys(COMMANDS).sort());
  });

  it.each(Object.keys(RECIPES))('succeeds with %s, and accounts for it', (type) => {
    const steps = successOf(type);
    expect(steps.at(-1)?.command.type, 'It is always refused: give its recipe an `after`').toBe(type);
    for (const step of steps)
      expect(
        [...unaccounted(step, RECIPES[step.command.type]), ...looseEnds(step)],
        step.command.type,
      ).toEqual([]);
  });
});
