import type { TimedRule } from '../time/timed-rule';

export const townLife: TimedRule = { dueIn: () => Infinity, pass: () => undefined };
