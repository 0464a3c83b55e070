import * as v from 'valibot';
import { Count, Id, whole } from '../../basics/fields';
import { HAIL_SIZES } from '../house/hazards';

export const COVERS = ['open', 'partial', 'curled', 'sheltered'] as const;
export type Cover = (typeof COVERS)[number];

export const HailSize = v.picklist(HAIL_SIZES);
export type HailSize = v.InferOutput<typeof HailSize>;
export const HailRounds = whole(1, 100);

export const Hail = v.object({
  kind: v.literal('hail'),
  size: HailSize,
  rounds: HailRounds,
  /** The damage to each member in each round that has fallen. */
  fallen: v.array(v.record(Id, Count)),
  /** Anyone not named is wherever the camp puts them. */
  covers: v.record(Id, v.picklist(COVERS)),
});
export type Hail = v.InferOutput<typeof Hail>;
