export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export const TINTS: Record<Tone, string> = {
  good: 'bg-good-fill/13 text-good',
  warn: 'bg-warn-fill/15 text-warn',
  bad: 'bg-bad-fill/13 text-bad',
  plain: 'bg-raised text-muted',
};

export const FILLS: Record<Tone, string> = {
  good: 'bg-good-fill',
  warn: 'bg-warn-fill',
  bad: 'bg-bad-fill',
  plain: 'bg-accent',
};
