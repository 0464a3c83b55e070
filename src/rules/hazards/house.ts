import * as v from 'valibot';

export const HazardRules = v.object({});

export const HAZARD_RULES: v.InferOutput<typeof HazardRules> = {};
