import type { RuleText } from './rules';

export const HAZARDS = {} satisfies Record<string, RuleText>;
