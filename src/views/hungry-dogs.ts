import { tiresByTheBook } from '../rules/animals/fatigue';
import { canFeedDogsLate, lateFeedPounds, unfedDogs } from '../rules/animals/feeding';
import { counted, pounds } from '../rules/basics/words';
import { whyDogsAreSpent } from '../rules/play/day/march';
import type { Campaign } from '../rules/state/campaign';
import type { Group } from '../rules/state/group';

export interface HungryDogsView {
  title: string;
  text: string;
  canFeed: boolean;
  canLead: boolean;
}

/** Null unless a missed feed is keeping dogs from their rest. */
export function hungryDogsView(c: Campaign, g: Group): HungryDogsView | null {
  const unfed = tiresByTheBook(c) ? [] : unfedDogs(c, g);
  if (!unfed.length) return null;
  const canFeed = canFeedDogsLate(c, g);
  const lack = canFeed ? '' : ' Without it they can be led at a walk, which does not tire them.';
  return {
    title: `${counted(unfed.length, 'dog')} missed a feed`,
    text: `Rest does them no good until they have had ${pounds(lateFeedPounds(c, unfed))}.${lack}`,
    canFeed,
    canLead: !canFeed && !!whyDogsAreSpent(c, g),
  };
}
