import type { LineState } from '../../app/link/line';

const DOWN = { title: 'The link to the laptop is down', advice: 'It reconnects by itself.' };

export const SLOW = { title: 'The laptop has not answered yet', advice: 'See that its tab is awake.' };

/** What a guest says while its line is not open. */
export const TROUBLES: Record<Exclude<LineState, 'open'>, { title: string; advice: string }> = {
  connecting: { title: 'Connecting to the laptop', advice: 'This takes a moment.' },
  lost: DOWN,
  invalid: DOWN,
  tooFast: DOWN,
  otherOwner: DOWN,
  noOwner: { title: 'Coldtrail is not open on the laptop', advice: 'This reconnects by itself once it is.' },
  full: { title: 'Too many devices are connected', advice: 'This joins as soon as one of them leaves.' },
  otherVersion: {
    title: 'The laptop has another version of Coldtrail',
    advice: 'Reload it there, tap “Update now” if it asks, and then reload this page.',
  },
  refused: {
    title: 'This code does not work',
    advice: 'It is wrong, or has been revoked. Scan the one under “Players’ screens” on the laptop.',
  },
};
