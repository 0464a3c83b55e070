import { sum } from '../../rules/basics/sums';
import { at, listAt, numberAt, numberOf, textAt } from '../json';

/** In the order of Foundry's mode numbers, which is also the order in which they apply. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** Fields that later versions have moved, and their older keys. */
const MOVED: [RegExp, string][] = [
  [/^(system|data)\./, ''],
  [/^attributes\.movement\.speeds\./, 'attributes.movement.'],
  [/^attributes\.movement\.speed$/, 'attributes.movement.walk'],
  [/^rolls\.ability\.(check|save|skill)\.bonus$/, 'bonuses.abilities.$1'],
  [/^(abilities\.\w+)\.(check|save)\.roll\.bonus$/, '$1.bonuses.$2'],
  [/^(skills\.\w+)\.roll\.bonus$/, '$1.bonuses.check'],
];

/** Where later versions store a bonus, by its older key. */
export function laterKey(key: string): string {
  return key
    .replace(/^bonuses\.abilities\.(\w+)$/, 'rolls.ability.$1.bonus')
    .replace(/^(abilities\.\w+)\.bonuses\.(\w+)$/, '$1.$2.roll.bonus')
    .replace(/^(skills\.\w+)\.bonuses\.check$/, '$1.roll.bonus');
}

/** One thing that an active effect does. */
export interface Change {
  /** Without its leading `system.` or `data.`. */
  key: string;
  mode: string;
  value: string;
  priority: number;
  source: string;
  /** From a spell, a condition or anything timed, which will be over long before the journey is. */
  passing: boolean;
}

export function nameOf(effect: unknown): string {
  return textAt(effect, 'name') || textAt(effect, 'label');
}

export function isTimed(effect: unknown): boolean {
  return (
    ['seconds', 'rounds', 'turns', 'value'].some((unit) => numberAt(effect, `duration.${unit}`)) ||
    textAt(effect, 'duration.expiry').endsWith('Rest') ||
    listAt(effect, 'flags.dae.specialDuration').some((end) => end !== 'None')
  );
}

export function changesIn(effect: unknown, passing: boolean): Change[] {
  if (at(effect, 'disabled') === true) return [];
  const changes = at(effect, 'changes') ? listAt(effect, 'changes') : listAt(effect, 'system.changes');
  return changes.map((change) => {
    const mode = MODES[numberAt(change, 'mode') ?? -1] ?? textAt(change, 'type');
    return {
      key: MOVED.reduce((key, [moved, old]) => key.replace(moved, old), textAt(change, 'key')),
      mode,
      value: textAt(change, 'value'),
      priority: numberAt(change, 'priority') ?? 10 * MODES.indexOf(mode === 'subtract' ? 'add' : mode),
      source: nameOf(effect),
      passing,
    };
  });
}

export function inOrder(changes: readonly Change[]): Change[] {
  return changes.toSorted((one, other) => one.priority - other.priority);
}

/** "2", "+2" or "+1 + 1"; anything more is a formula. */
export function plainSum(text: string): number | undefined {
  const terms = text
    .replace(/\s+/g, '')
    .replace(/\+(?=[+-])/g, '')
    .split(/(?=[+-])/)
    .map(numberOf);
  return terms.includes(undefined) ? undefined : sum(terms, (term) => term ?? 0);
}

export function changed(figure: number, mode: string, by: number): number {
  if (mode === 'multiply') return figure * by;
  if (mode === 'upgrade') return Math.max(figure, by);
  if (mode === 'downgrade') return Math.min(figure, by);
  if (mode === 'subtract') return figure - by;
  return mode === 'override' ? by : figure + by;
}
