import type { Campaign } from '../rules/state/campaign';
import { conditionsOf } from '../rules/play/time/conditions';
import type { Conditions } from '../rules/state/conditions';
import { type Group, groupOf, playedGroup } from '../rules/state/group';
import { Member } from '../rules/state/party';
import { activityOf } from '../rules/play/time/other-groups';

/** In camp, how everyone is placed there. Otherwise, with a journey ahead, how they will fare on the move. */
export function presentConditions(c: Campaign, g: Group): Conditions {
  return conditionsOf(c, g, g.camp.pitched ? 'camp' : g.journey ? 'travel' : 'halt');
}

/** Players also look on in the middle of a rest, while they roll for it. */
export function conditionsSeen(c: Campaign, g: Group): Conditions {
  return g.rest ? conditionsOf(c, g, `${g.rest.kind}-rest`) : presentConditions(c, g);
}

/** How things stand for one member, given how they stand for the party. Someone who is lost has their own shelter and no fire. */
export function conditionsFor(c: Campaign, member: Member, ofParty: Conditions): Conditions {
  const g = groupOf(c, member);
  return g.search ? conditionsOf(c, g, activityOf(c, g, playedGroup(c, g.id), ofParty.activity)) : ofParty;
}
