import * as v from 'valibot';
import type { Breed, VehicleKind } from '../rules/state/animals';
import type { Coins, Ware } from '../rules/state/gear';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../rules/basics/abilities';
import type { Condition, SheetPart, Stack, Standing } from '../rules/play/party/arrival';
import type { ColdProtection } from '../rules/party/cold-protection';
import { Sheet, type Effect, type Member } from '../rules/state/party';
import { clamp, sum } from '../rules/basics/sums';
import { numberAt } from './json';

/** What the preview lets the DM correct. */
export type Field = 'name' | 'level' | Ability | 'maxHp' | 'speedFeet' | 'coldProtection';

/** Something that was guessed, or could not be worked out. */
export interface Doubt {
  field: Field | null;
  text: string;
}

export interface FoundBoon {
  name: string;
  effects: Effect[];
  /** False when it depends on something that the file does not say. */
  sure: boolean;
}

export interface FoundStack extends Stack {
  /** Where its name does not settle whether it is food: what it is either way. `ware` is the likelier. */
  either?: Record<'food' | 'other', Ware>;
}

/** A vehicle or an animal. */
export interface FoundCarrier {
  name: string;
  /** "Bill", as against "Pony". */
  hasOwnName: boolean;
  /** Null where Coldtrail has nothing like it. */
  kind: Breed | VehicleKind | null;
  /** False where `kind` is only the nearest. */
  exact: boolean;
  count: number;
  gear: FoundStack[];
  /** The character on whose sheet it is. */
  owner?: string;
}

/** One character as a file has them. What the file does not say is left out, never filled in. */
export interface Character {
  sheet: SheetPart;
  coldProtection?: ColdProtection;
  landVehicles?: Member['landVehicles'];
  condition: Condition;
  /** As much of how they are now as a table has columns for. A character file gives all of it. */
  stated?: Standing;
  boons: FoundBoon[];
  gear: FoundStack[];
  /** A stat block, whose Hit Dice have nothing to do with its level. */
  isNpc?: boolean;
  doubts: Doubt[];
}

export interface GearRow extends FoundStack {
  /** As written; empty when the row names nobody. */
  owner: string;
  /** Who carries it, where the row names someone else. */
  holder?: string;
}

export interface Found {
  format: string;
  characters: Character[];
  gear: GearRow[];
  carriers?: FoundCarrier[];
  /** Coins that are the whole party's. */
  purses?: { name: string; coins: Coins }[];
  /** About the file as a whole. */
  notes: string[];
}

export type Training = NonNullable<Sheet['saves']['con']>;

/** Users' text inside a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ').trim();
  return `“${line.length > 40 ? `${[...line].slice(0, 39).join('')}…` : line}”`;
}

/** Coldtrail has no electrum, so each piece becomes five silver. */
export function coinsOf(held: (coin: keyof Coins | 'ep') => number | undefined): Coins {
  const count = (coin: keyof Coins | 'ep'): number => held(coin) ?? 0;
  return { pp: count('pp'), gp: count('gp'), sp: count('sp') + 5 * count('ep'), cp: count('cp') };
}

/** Coins in a pouch or a chest are listed apart from the sheet's own. */
export function coinsIn(purses: readonly unknown[]): Coins {
  return coinsOf((coin) => sum(purses, (purse) => numberAt(purse, coin) ?? 0));
}

/** Says a thing once, however many figures it bears on. */
export function raise(doubts: Doubt[], field: Field | null, text: string): void {
  if (!doubts.some((doubt) => doubt.field === field && doubt.text === text)) doubts.push({ field, text });
}

/** What a figure is called in a doubt, and the field that the doubt marks. */
export type About = [noun: string, field: Field | null];

/** A sheet lists only the saves and skills that are out of the ordinary. */
export function trainings<Key extends string>(
  keys: readonly Key[],
  trainingIn: (key: Key) => { proficiency: number; bonus: number },
): Record<string, { proficiency: number; bonus: number }> {
  const all = keys.map((key) => [key, trainingIn(key)] as const);
  return Object.fromEntries(all.filter(([, { proficiency, bonus }]) => proficiency || bonus));
}

const NOUNS = {
  name: 'name',
  level: 'level',
  maxHp: 'maximum HP',
  speedFeet: 'speed',
  flyFeet: 'fly speed',
  hitDice: 'Hit Dice',
  bodyPounds: 'body weight',
  ac: 'AC',
  armor: 'armor',
  shield: 'shield',
  saves: 'saves',
  skills: 'skills',
  slots: 'spell slots',
  pactSlots: 'pact slots',
  spells: 'spells',
  coins: 'coins',
  flaws: 'flaws',
  bonds: 'bonds',
  good: 'alignment',
} as const;

export type Scores = Partial<Record<Ability, number>>;

export function isScore(value: unknown): value is number {
  return v.is(Sheet.entries.scores.entries.str, value);
}

/** Keeps what a sheet can hold, and raises a doubt about the rest. */
export function vetted(
  raw: Record<keyof typeof NOUNS, unknown> & { scores: Scores },
  doubts: Doubt[],
): SheetPart {
  const reject = (field: Field | null, noun: string, value: unknown): [] => {
    const figure = typeof value === 'number' ? ` (${value})` : '';
    if (value !== undefined) doubts.push({ field, text: `The file’s ${noun}${figure} cannot be used.` });
    return [];
  };
  const scores = ABILITIES.flatMap((ability) => {
    const score = raw.scores[ability];
    return isScore(score) ? [[ability, score]] : reject(ability, ABILITY_NAMES[ability], score);
  });
  const rest = (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).flatMap((key) => {
    if (raw[key] === undefined) return [];
    const parsed = v.safeParse(Sheet.entries[key], raw[key]);
    const shown = key === 'name' || key === 'level' || key === 'maxHp' || key === 'speedFeet';
    return parsed.success ? [[key, parsed.output]] : reject(shown ? key : null, NOUNS[key], raw[key]);
  });
  return { name: 'Unnamed', ...Object.fromEntries(rest), scores: Object.fromEntries(scores) };
}

/** Other tools do not say what caused a level of exhaustion. */
export function conditionOf(damage = 0, exhaustion = 0): Condition {
  return {
    damage: clamp(Math.round(damage), 0, 9999),
    exhaustion: Array.from({ length: clamp(exhaustion, 0, 6) }, () => 'other'),
    away: false,
    dead: false,
  };
}

export function isGood(alignment: string): boolean {
  return /\bgood\b|^[lnc]g$/i.test(alignment);
}

/** A tool has no half proficiency here. */
export function toolRank(proficiency: number): Member['landVehicles'] {
  return proficiency >= 2 ? 2 : proficiency >= 1 ? 1 : 0;
}
