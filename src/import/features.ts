import { effect, EFFECT_FORMS, READY_MADE_BOONS } from '../rules/party/boon-kinds';
import { type FoundBoon } from './found';
import { plainWords } from '../rules/words';

const KNOWN = [
  ...READY_MADE_BOONS.filter((boon) => boon.hours === null),
  { name: EFFECT_FORMS['needs-no-food'].name, effects: [effect('needs-no-food')] },
];

/** Features and worn items, by the boon that each amounts to. A species is never among them. */
const FEATURES: Record<string, RegExp> = {
  Outlander: /^(background |feature )*wanderer$/,
  'Natural Explorer': /^natural explorer\b/,
  'Boots of the Winterlands': /^boots of the winterlands$/,
  'Powerful Build': /^(powerful|equine|hippo) build$|^little giant$/,
  Trance: /^(astral )?trance$/,
  'Needs no food': /^(deathless nature|constructed resilience)$|^ioun stone (of )?sustenance$/,
};

export function boonNamed(name: string): FoundBoon | undefined {
  const boon = KNOWN.find((known) => plainWords(known.name) === plainWords(name));
  return boon && { name: boon.name, effects: boon.effects, sure: true };
}

export function boonsFrom(features: readonly string[]): FoundBoon[] {
  const held = features.map(plainWords);
  return Object.entries(FEATURES).flatMap(([name, pattern]) => {
    const boon = boonNamed(name);
    const matches = held.filter((feature) => pattern.test(feature));
    // A ranger has it only in a favored terrain.
    const sure = name !== 'Natural Explorer' || matches.some((feature) => feature.includes('arctic'));
    return boon && matches.length ? { ...boon, sure } : [];
  });
}
