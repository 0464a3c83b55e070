import * as v from 'valibot';
import { ABILITIES, SKILL_IDS, SKILLS, type Ability, type Skill } from '../rules/basics/abilities';
import { effect, EFFECT_FORMS, READY_MADE_BOONS } from '../rules/party/boon-kinds';
import { Boon, type Effect, type RollTarget } from '../rules/state/party';
import { plainWords } from '../rules/basics/words';
import { quoted, type Doubt, type FoundBoon } from './found';

const KNOWN = [
  ...READY_MADE_BOONS.filter((boon) => boon.hours === null),
  { name: EFFECT_FORMS['needs-no-food'].name, effects: [effect('needs-no-food')] },
  { name: 'Ring of Warmth', effects: [effect('cold-resistance')] },
];

/** Features and worn items, by the boon that each amounts to. A species is never among them. */
const FEATURES: Record<string, RegExp> = {
  Outlander: /^(background |feature )*wanderer$/,
  'Natural Explorer': /^natural explorer\b/,
  'Boots of the Winterlands': /^boots of the winterlands\b/,
  'Ring of Warmth': /^ring of warmth\b/,
  'Powerful Build': /^(powerful|equine|hippo) build$|^little giant$/,
  Trance: /^(astral )?trance$/,
  'Needs no food': /^(deathless nature|constructed resilience)$|^ioun stone (of )?sustenance$/,
};

/** A trait, a feature, or an item that is in use. */
export interface Feature {
  name: string;
  /** What the game calls it, where it has been renamed or translated. */
  alias?: string;
  prose?: string;
  /** A class's or a feat's text often lists options that were not taken. */
  hasOptions?: boolean;
  isItem?: boolean;
}

const KEEPS_WARM =
  /\b(temperatures? as low as|unharmed by (cold )?temperatures|adapted to cold climates|acclimated to [\w ]{0,30}cold|(dont|do not|never) suffer the effects of extreme (heat (or|and) (extreme )?)?cold)\b/;
const RESISTS_COLD = /\b(resistan(ce|t)|immun(e|ity)) to (\w+ ){0,3}cold\b/;
const NEEDS_NO_FOOD = /\b((dont|do not|no longer) (need|require) (to eat|food)|need no food)\b/;

export function boonNamed(name: string): FoundBoon | undefined {
  const boon = KNOWN.find((known) => plainWords(known.name) === plainWords(name));
  return boon && { name: boon.name, effects: boon.effects, sure: true };
}

function namesOf({ name, alias = '' }: Feature): string[] {
  return [name, alias].map(plainWords);
}

function isKnown(feature: Feature): boolean {
  return namesOf(feature).some((name) => Object.values(FEATURES).some((pattern) => pattern.test(name)));
}

function knownBoons(features: readonly Feature[]): FoundBoon[] {
  const held = features.flatMap(namesOf);
  return Object.entries(FEATURES).flatMap(([name, pattern]) => {
    const boon = boonNamed(name);
    const matches = held.filter((feature) => pattern.test(feature));
    // A ranger has it only in a favored terrain.
    const sure = name !== 'Natural Explorer' || matches.some((feature) => feature.includes('arctic'));
    return boon && matches.length ? { ...boon, sure } : [];
  });
}

/** Neither tool has a field for being safe from the cold air or from hunger, so it is only ever in the text. */
function boonsInProse({ name, prose = '', hasOptions, isItem }: Feature): FoundBoon[] {
  const words = plainWords(prose.replace(/<[^<>]*>|&nbsp;/g, ' ').replace(/&(rsquo|#39|apos);/g, ''));
  const keepsWarm = KEEPS_WARM.test(words);
  const cold = keepsWarm || (isItem && RESISTS_COLD.test(words));
  return [
    ...(cold ? [{ name, effects: [effect('cold-resistance')], sure: keepsWarm && !hasOptions }] : []),
    ...(NEEDS_NO_FOOD.test(words) ? [{ name, effects: [effect('needs-no-food')], sure: false }] : []),
  ];
}

/** One boon to a name, as a member cannot hold two that are called alike. */
function merged(boons: readonly FoundBoon[]): FoundBoon[] {
  return [...new Set(boons.map(({ name }) => name))].flatMap((name) => {
    const alike = boons.filter((boon) => boon.name === name);
    const effects = new Map(alike.flatMap((one) => one.effects).map((one) => [one.kind + one.rolls, one]));
    const boon = { name, effects: [...effects.values()], sure: alike.every(({ sure }) => sure) };
    return v.safeParse(v.pick(Boon, ['name', 'effects']), boon).success ? boon : [];
  });
}

export function grantedBy(source: string, granted: Effect): FoundBoon {
  return { name: source || EFFECT_FORMS[granted.kind].name, effects: [granted], sure: true };
}

type NamedRolls = [name: string, rolls: RollTarget[]];

/** Each set of rolls that a file can give advantage on, under the file's own name for it. */
export function rollsNamed(
  nameOf: Record<'saves' | 'checks', (ability?: Ability) => string> & { skill: (skill: Skill) => string },
): NamedRolls[] {
  return [
    [nameOf.saves(), ['saves']],
    [nameOf.checks(), ['checks']],
    ...ABILITIES.flatMap((ability): NamedRolls[] => [
      [nameOf.saves(ability), [`${ability}-save`]],
      [nameOf.checks(ability), SKILL_IDS.filter((skill) => SKILLS[skill].ability === ability)],
    ]),
    ...SKILL_IDS.map((skill): NamedRolls => [nameOf.skill(skill), [skill]]),
  ];
}

export function advantageOn(source: string, rolls: readonly RollTarget[]): FoundBoon[] {
  return rolls.map((roll) => grantedBy(source, effect('roll-advantage', 0, roll)));
}

/** The boons that features amount to, with those that the file has `granted` outright. */
export function boonsFrom(
  features: readonly Feature[],
  granted: readonly FoundBoon[],
  resistsCold: boolean,
  doubts: Doubt[],
): FoundBoon[] {
  const known = knownBoons(features);
  const held = new Set(known.flatMap(({ effects }) => effects.map(({ kind }) => kind)));
  if (resistsCold) held.add('cold-resistance');
  const read = features
    .filter((feature) => !isKnown(feature))
    .flatMap(boonsInProse)
    .filter(({ effects }) => !effects.some(({ kind }) => held.has(kind)));
  for (const { name } of merged(read).filter(({ sure }) => !sure))
    doubts.push({
      field: null,
      text: `The text of ${quoted(name)} may give a boon. Tick it below if it does.`,
    });
  return merged([...known, ...read, ...granted]);
}
