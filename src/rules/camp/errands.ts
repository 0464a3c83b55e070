import type { Campaign } from '../campaign';
import { averageOver } from '../dice/odds';
import { sharesNeeded } from '../food/meal';
import { foodDays } from '../food/rations';
import { rollsLeft, stepsMissing } from '../food/survival-die';
import { CRUMB } from '../gear/items';
import { mainBand } from '../party/bands';
import { isAble } from '../party/members';
import type { Member } from '../party/schema';
import { sum } from '../sums';
import { dayOf, HOUR } from '../time/calendar';
import { minutesOfWarmth } from '../travel/chill';
import { splitAt } from '../travel/course';
import { DAYS_MARCH } from '../travel/forced-march';
import { STEPS_A_MILE } from '../travel/schema';
import { partyPace } from '../travel/speed';
import { inTown, lengthOf } from '../travel/whereabouts';
import { isSevere } from '../weather/schema';
import { weatherAt } from '../weather/sky';
import { woodHeld } from './fire';
import { forageCheck, forageDc, isForager, woodCheck } from './gathering';
import type { Camp } from './schema';
import { woodTonight } from './tonight';

/** Those to whom the DM has given no job. */
function freeHands(c: Campaign): Member[] {
  return c.members.filter((member) => member.job === 'nothing' && isAble(c, member));
}

/** The pounds that an hour's gathering is likely to bring in. */
export function woodGathered(c: Campaign, members = freeHands(c)): number {
  return sum(members, (member) => {
    const test = woodCheck(c, member);
    return 2 * averageOver(test, test.dc ?? 0);
  });
}

export function isShortOfWood(c: Campaign): boolean {
  return c.house.countFirewood && woodTonight(c) > woodHeld(c) + CRUMB;
}

export function mayYetFetchWood(c: Campaign): boolean {
  return isShortOfWood(c) && woodGathered(c) > 0;
}

/** While there is wood to sit by, nobody goes out for more in a storm or when nearly frozen. */
function woodGatherers(c: Campaign): Member[] {
  if (!isShortOfWood(c)) return [];
  const unwise = isSevere(weatherAt(c, c.now)) || minutesOfWarmth(c) < HOUR;
  return unwise && woodHeld(c) >= 1 ? [] : freeHands(c).filter((member) => woodGathered(c, [member]) > 0);
}

/** One meal for each night still to come on the way, at the present pace. */
function mealsAhead(c: Campaign): number {
  const legs = c.journey ? splitAt(c.journey.legs, c.journey.covered)[1] : [];
  const hours = sum(legs, (leg) => lengthOf([leg]) / STEPS_A_MILE / partyPace(c, leg.terrain).mph);
  return Math.ceil((hours * HOUR) / DAYS_MARCH);
}

/** Only those who stand to find something and risk nothing, and for an hour a day. */
function foragers(c: Campaign): Member[] {
  if (!c.journey || c.camp.foraged || isSevere(weatherAt(c, c.now))) return [];
  const byPounds = c.house.food === 'pounds';
  const able = freeHands(c).filter((member) =>
    byPounds
      ? averageOver(forageCheck(c, member), forageDc(c)) > 0
      : isForager(member) && stepsMissing(member) > 0 && member.foragedOn !== dayOf(c.now),
  );
  if (!able.length || minutesOfWarmth(c) < HOUR) return [];
  const [band, meals] = [mainBand(c), mealsAhead(c)];
  if (!byPounds) return able.filter((member) => rollsLeft(member) < meals);
  return foodDays(c, band.holders) + CRUMB < sharesNeeded(c, band, meals) ? able : [];
}

/** What those with no job would go out for now. Tonight's wood comes before the journey's food. */
export function errandFor(c: Campaign): Camp['errand'] {
  if (inTown(c)) return null;
  const gatherers = woodGatherers(c);
  const members = gatherers.length ? gatherers : foragers(c);
  return members.length
    ? { job: gatherers.length ? 'wood' : 'forage', members: members.map(({ id }) => id) }
    : null;
}
