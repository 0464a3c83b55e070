import * as v from 'valibot';
import { DiceState } from '../basics/dice/generator';
import { Id, Moment, whole } from '../basics/fields';

/** From mildest to harshest. */
export const WEATHERS = ['calm', 'blowing', 'howling', 'ice-storm', 'blizzard'] as const;
export type Weather = (typeof WEATHERS)[number];

export const WEATHER_NAMES: Record<Weather, string> = {
  calm: 'Calm',
  blowing: 'Blowing winds',
  howling: 'Howling winds',
  'ice-storm': 'Ice storm',
  blizzard: 'Blizzard',
};

export function isSevere(weather: Weather): boolean {
  return weather === 'blizzard' || weather === 'ice-storm';
}

const Spell = v.object({
  from: Moment,
  to: Moment,
  weather: v.picklist(WEATHERS),
  /** The d20 that gave it; null where the DM set it. */
  face: v.nullable(whole(1, 20)),
  /** The howling winds that fill the rest of a rolled blizzard's block. */
  afterBlizzard: v.optional(v.literal(true)),
});
export type Spell = v.InferOutput<typeof Spell>;

export const Sky = v.object({
  /** A stream of its own, so that no other roll, and no undo, changes the coming weather. */
  dice: DiceState,
  /** In order and without gaps, from the start of today to two days ahead. */
  spells: v.array(Spell),
  aurora: v.boolean(),
  /** The members who have lost their extra warmth to the storm that is now blowing. */
  lashed: v.optional(v.pipe(v.array(Id), v.readonly()), []),
});
