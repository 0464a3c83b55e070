import type { Happening } from '../../basics/journal';

/** The journal's entry for a campaign's `corrections`, if it has any. */
export function correctionNews({ corrections }: { corrections?: readonly string[] }): Happening[] {
  const text =
    'An update to Coldtrail has corrected some house rules. Whatever you had edited stays, and so does the weather already rolled.';
  return corrections ? [{ kind: 'ruling', to: 'dm', weight: 'notable', text, details: corrections }] : [];
}
