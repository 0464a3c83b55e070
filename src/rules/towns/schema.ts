import * as v from 'valibot';

export const Towns = v.object({});
export type Towns = v.InferOutput<typeof Towns>;

export function newTowns(): Towns {
  return {};
}
