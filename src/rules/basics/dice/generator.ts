import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';
import { whole } from '../fields';

export const DiceState = v.pipe(
  v.array(whole(-(2 ** 31), 2 ** 31)),
  v.length(4),
  v.someItem((word) => word !== 0, 'A generator of all zeros rolls the same face for ever.'),
  v.readonly(),
);
export type DiceState = v.InferOutput<typeof DiceState>;

/** Two independent streams. Neighbouring seeds start alike, so both are reached by jumping. */
export function seedStreams(seed: number): [DiceState, DiceState] {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const first = generator.getState();
  generator.jump();
  return [first, generator.getState()];
}

/** A stream for `name` that follows from `dice`, and leaves them as they are. */
export function streamBeside(dice: DiceState, name: string): DiceState {
  const stir = (seed: number, one: number): number => Math.imul(seed, 31) ^ one;
  let seed = dice.reduce(stir);
  for (let letter = 0; letter < name.length; letter++) seed = stir(seed, name.charCodeAt(letter));
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return generator.getState();
}

/** Rolls from the stream that `owner` keeps, and moves that stream on. */
export function rollFace(owner: { dice: DiceState }, sides: number): number {
  const generator = xoroshiro128plusFromState(owner.dice);
  const face = uniformInt(generator, 1, sides);
  owner.dice = generator.getState();
  return face;
}

export function rollFaces(owner: { dice: DiceState }, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => rollFace(owner, sides));
}
