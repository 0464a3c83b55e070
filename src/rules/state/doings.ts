import * as v from 'valibot';
import { Moment } from '../basics/fields';

const ACTIVITIES = [
  'travel',
  'passage',
  'halt',
  'dogs-rest',
  'camp',
  'jobs',
  'short-rest',
  'long-rest',
  'fight',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** How the party spent a stretch of the last two days. */
export const Doing = v.object({ from: Moment, to: Moment, activity: v.picklist(ACTIVITIES) });
export type Doing = v.InferOutput<typeof Doing>;
