export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export const TINTS: Record<Tone, string> = {
  good: 'bg-good/13 text-good',
  warn: 'bg-[#f59e0b]/17 text-warn',
  bad: 'bg-bad/13 text-bad',
  plain: 'bg-raised text-muted',
};

export const FILLS: Record<Tone, string> = {
  good: 'bg-good',
  warn: 'bg-warn',
  bad: 'bg-bad',
  plain: 'bg-accent',
};
