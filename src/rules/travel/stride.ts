import type { Campaign } from '../state/campaign';
import { burdenOf, canWalk } from '../gear/load';
import { isFrozen } from '../party/members';
import type { Member } from '../state/party';
import { names } from '../basics/words';
import type { Speed } from '../state/pace';
import { amountFor } from '../party/boons';

const CRAWL_FEET = 5;

/** What boons, load, exhaustion and cold make of their walking speed, or of another that they have. */
export function speedOf(c: Campaign, member: Member, usual = member.speedFeet): Speed {
  if (!canWalk(c, member)) return { feet: 0, reasons: ['cannot walk'] };
  const level = member.exhaustion.length;
  const stepwise = c.house.ladder === '2024';
  const { over, feetLost, carrying } = burdenOf(c, member);
  const reasons: string[] = [];
  if (over || feetLost)
    reasons.push(carrying.length ? `carrying ${names(carrying)}` : over ? 'overloaded' : 'encumbered');
  if (level >= (stepwise ? 1 : 2)) reasons.push(`exhaustion ${level}`);
  if (isFrozen(c, member)) reasons.push('no warmth left');

  const halved = (!stepwise && level >= 2) || isFrozen(c, member);
  const full = usual + amountFor(c, member, 'more-speed');
  const feet = Math.floor((full - feetLost - (stepwise ? 5 * level : 0)) / (halved ? 2 : 1));
  // No load slows a walker past the crawl of one who is over capacity.
  return { feet: over ? CRAWL_FEET : feetLost ? Math.max(CRAWL_FEET, feet) : feet, reasons };
}
