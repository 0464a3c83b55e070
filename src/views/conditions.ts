import type { Campaign } from '../rules/state/campaign';
import { conditionsOf } from '../rules/play/time/conditions';
import type { Conditions } from '../rules/state/conditions';
import type { Group } from '../rules/state/group';

/** In camp, how everyone is placed there. Otherwise, with a journey ahead, how they will fare on the move. */
export function presentConditions(c: Campaign, g: Group): Conditions {
  return conditionsOf(c, g, g.camp.pitched ? 'camp' : g.journey ? 'travel' : 'halt');
}
