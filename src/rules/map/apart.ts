import { apart } from '../../geometry/points';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import { positionOf } from './position';

/** In miles: a minute's run for two teams that close on each other. */
export const WITHIN_HAIL = 0.25;

/** As the crow flies. */
export function milesApart(c: Campaign, one: Group, other: Group): number {
  return apart(positionOf(c, one), positionOf(c, other));
}

/** Near enough to join, or to pass things by hand. The lost are with nobody. */
export function areTogether(c: Campaign, one: Group, other: Group): boolean {
  if (one.search || other.search) return one === other;
  if (one.at !== null && other.at !== null) return one.at === other.at;
  return milesApart(c, one, other) <= WITHIN_HAIL;
}
