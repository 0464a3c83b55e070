import * as v from 'valibot';

export const Hazards = v.object({});
export type Hazards = v.InferOutput<typeof Hazards>;

export function newHazards(): Hazards {
  return {};
}
