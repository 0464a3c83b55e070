import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { DiceState } from '../rules/basics/dice/generator';

/** All the dice of one trip. */
export interface Luck {
  dice: DiceState;
  sky: DiceState;
}

const SEED = 1489;

/** The same lucks in the same order every time, so that plans differ by their choices and not by their dice. */
export function* lucks(): Generator<Luck, never> {
  const generator = xoroshiro128plus(SEED);
  const nextStream = (): DiceState => {
    generator.jump();
    return generator.getState();
  };
  for (;;) yield { dice: nextStream(), sky: nextStream() };
}
