import { groundOf, groundText } from '../rules/map/ground';
import { faresOf } from '../rules/map/passages';
import { passageUnderWay } from '../rules/map/whereabouts';
import type { Campaign } from '../rules/state/campaign';
import type { Group } from '../rules/state/group';
import type { JourneyLeg } from '../rules/state/travel';
import { coinText } from '../rules/basics/words';

/** What follows a leg's length: "of tundra", or "by ferry". */
export function legPhrase(c: Campaign, leg: JourneyLeg): string {
  return leg.passage ? `by ${leg.passage.by}` : `of ${groundText(groundOf(c, leg))}`;
}

/** A clause to end a summary with, if there is anything to pay. */
export function faresClause(g: Group, legs: readonly JourneyLeg[], home: readonly JourneyLeg[] = []): string {
  const cp = faresOf(legs, passageUnderWay(g)) + faresOf(home);
  return cp ? `, ${coinText(cp)} in fares` : '';
}
