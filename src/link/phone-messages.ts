import * as v from 'valibot';
import type { PhoneCharacter, PhoneQuestion, Claimable } from '../views/players/phone-view';
import { TOKEN } from './terms';

const word = v.pipe(v.string(), v.maxLength(60));
const small = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(200));

/** All that a phone can say. Only a claim names a character: the laptop takes the rest to be about the phone's own. */
export const fromPhone = v.variant('type', [
  /** `key` is the phone's own secret, by which the laptop knows it again. */
  v.strictObject({ type: v.literal('hello'), key: v.pipe(v.string(), v.regex(TOKEN)) }),
  /** Null takes a claim back, or gives the character up. */
  v.strictObject({ type: v.literal('claim'), member: v.nullable(word) }),
  /** A number as typed, a choice, or null to have it rolled. */
  v.strictObject({
    type: v.literal('answer'),
    ticket: word,
    value: v.union([v.pipe(v.number(), v.safeInteger()), word, v.null()]),
  }),
  v.strictObject({ type: v.literal('job'), job: word }),
  v.strictObject({ type: v.literal('night'), plan: word }),
  /** How many to spend at the next short rest. */
  v.strictObject({ type: v.literal('hitDice'), sides: small, count: small }),
  v.strictObject({ type: v.literal('anotherHitDie'), sides: small }),
]);
export type FromPhone = v.InferOutput<typeof fromPhone>;

export interface PhoneRoll extends PhoneQuestion {
  /** Good for this roll alone, and only until the DM's panel closes or changes. */
  ticket: string;
  /** `dice` says how they fell, if the laptop rolled them. */
  answer: { value: number | string; dice: string | null } | null;
}

export interface Claiming {
  stage: 'claiming';
  characters: (Claimable & { taken: boolean })[];
  /** The DM is shown the same number. */
  asking: { name: string; number: number } | null;
}

export interface Playing {
  stage: 'playing';
  character: PhoneCharacter;
  rolls: PhoneRoll[];
  /** Whether the job and the night can be chosen just now. */
  inCamp: boolean;
  /** By sides, where the player has chosen. */
  hitDice: Record<number, number>;
}

/** Null while no campaign is open. */
export type PhonePage = Claiming | Playing | null;

export type ToPhone = { type: 'page'; page: PhonePage } | { type: 'notice'; text: string };
