import { plainWords } from '../basics/words';
import type { Effect, EffectKind, Spell } from '../state/party';
import { READY_MADE_BOONS } from './boon-kinds';

function readyMade(name: string, level: number, hours: number, more: Partial<Spell> = {}): Spell {
  const effects = READY_MADE_BOONS.flatMap((boon) => (boon.name === name ? boon.effects : []));
  return { name, level, hours, effects, creatures: 1, ritual: false, standing: false, ...more };
}

export const READY_MADE_SPELLS: readonly Spell[] = [
  readyMade('Goodberry', 1, 24),
  readyMade('Create Food and Water', 3, 24),
  readyMade('Tiny Hut', 3, 8, { ritual: true }),
  readyMade('Longstrider', 1, 1),
  readyMade('Phantom Steed', 3, 1, { ritual: true }),
  readyMade('Wind Walk', 6, 8, { creatures: 11 }),
];

export function isNamed(thing: { name: string }, name: string): boolean {
  return thing.name.toLowerCase() === name.toLowerCase();
}

const SHARED: readonly EffectKind[] = [
  'feeds-once',
  'feeds-daily',
  'shelter',
  'magic-fire',
  'cannot-get-lost',
];
const MOVING: readonly EffectKind[] = ['more-speed', 'set-pace', 'flight', 'magic-flight', 'cannot-get-lost'];

/** Whether it serves the holder's whole group, and so needs no target. */
export function servesAll({ kind }: Effect): boolean {
  return SHARED.includes(kind);
}

export function feeds({ kind }: Effect): boolean {
  return kind === 'feeds-once' || kind === 'feeds-daily';
}

export type Occasion = 'meal' | 'bedtime';

/** When a standing order would cast it. Null for a spell that is of use only on the move. */
export function occasionOf({ effects }: Pick<Spell, 'effects'>): Occasion | null {
  if (effects.some(feeds)) return 'meal';
  return effects.every(({ kind }) => MOVING.includes(kind)) ? null : 'bedtime';
}

/** A sheet may put its inventor's name in front, or a remark in brackets behind. */
export function spellNamed(name: string): Spell | undefined {
  const words = plainWords(name.replace(/[([].*/s, ''));
  return READY_MADE_SPELLS.find((spell) => ` ${words}`.endsWith(` ${plainWords(spell.name)}`));
}

/** The ready-made spells among these names, each once. */
export function spellsAmong(names: readonly string[]): Spell[] {
  return [...new Set(names.flatMap((name) => spellNamed(name) ?? []))];
}
