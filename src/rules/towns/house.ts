import * as v from 'valibot';

export const TownRules = v.object({});

export const TOWN_RULES: v.InferOutput<typeof TownRules> = {};
