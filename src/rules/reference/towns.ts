import type { RuleText } from './rules';

export const TOWNS = {} satisfies Record<string, RuleText>;
