import type { Campaign } from '../state/campaign';
import { averageOver, couldBeat } from '../basics/dice/odds';
import { sharesNeeded } from '../food/meal';
import { foodDays } from '../food/rations';
import { rollsLeft, stepsMissing } from '../food/survival-die';
import { CRUMB } from '../gear/items';
import { bandOf } from '../party/bands';
import { isAble } from '../party/members';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';
import { dayOf, HOUR, DAY } from '../basics/calendar';
import { minutesOfWarmth } from '../travel/chill';
import { groundAfter } from '../map/legs';
import { DAYS_MARCH } from '../travel/forced-march';
import { inTown, passageUnderWay } from '../map/whereabouts';
import { isSevere } from '../state/weather';
import { weatherAt } from '../weather/sky';
import { woodHeld } from './fire';
import { forageCheck, isForager, woodCheck } from './gathering';
import type { Camp } from '../state/camp';
import { woodTonight } from './tonight';
import { membersOf } from '../party/roster';
import type { Group } from '../state/group';
import { timerFor } from '../travel/roads';

/** Those to whom the DM has given no job. */
function freeHands(c: Campaign, g: Group): Member[] {
  return membersOf(c, g).filter((member) => member.job === 'nothing' && isAble(c, member));
}

/** The pounds that an hour's gathering is likely to bring in. */
export function woodGathered(c: Campaign, g: Group): number {
  return sum(freeHands(c, g), (member) => {
    const test = woodCheck(c, member);
    return 2 * averageOver(test, test.dc ?? 0);
  });
}

export function isShortOfWood(c: Campaign, g: Group): boolean {
  return c.house.countFirewood && woodTonight(c, g) > woodHeld(c, g) + CRUMB;
}

export function mayYetFetchWood(c: Campaign, g: Group, isShort = isShortOfWood(c, g)): boolean {
  return !passageUnderWay(g) && isShort && freeHands(c, g).some((member) => couldBeat(woodCheck(c, member)));
}

/** While there is wood to sit by, nobody goes out for more in a storm or when nearly frozen. */
function woodGatherers(c: Campaign, g: Group): Member[] {
  const unwise = woodHeld(c, g) >= 1 && (isSevere(weatherAt(c, c.now)) || minutesOfWarmth(c, g) < HOUR);
  return unwise ? [] : freeHands(c, g).filter((member) => couldBeat(woodCheck(c, member)));
}

/** One meal for each night still to come on the way, at the present pace. */
function mealsAhead(c: Campaign, g: Group): number {
  const legs = g.journey ? groundAfter(g.journey.legs, g.journey.covered) : [];
  const hoursFor = timerFor(c, g);
  const days = sum(legs, (leg) => (hoursFor([leg]) * HOUR) / (leg.passage ? DAY : DAYS_MARCH));
  return Math.ceil(days);
}

function foragersForFood(c: Campaign, g: Group): Member[] {
  const band = bandOf(c, g);
  if (foodDays(c, band.holders) + CRUMB >= sharesNeeded(c, g, band, mealsAhead(c, g))) return [];
  return freeHands(c, g).filter((member) => couldBeat(forageCheck(c, member)));
}

function foragersForDice(c: Campaign, g: Group): Member[] {
  const able = freeHands(c, g).filter(
    (member) => isForager(member) && stepsMissing(member) > 0 && member.foragedOn !== dayOf(c.now),
  );
  const meals = able.length && mealsAhead(c, g);
  return able.filter((member) => rollsLeft(member) < meals);
}

/** Only those who stand to find something and risk nothing, and for an hour a day. */
function foragers(c: Campaign, g: Group): Member[] {
  if (!g.journey || g.camp.foraged || isSevere(weatherAt(c, c.now))) return [];
  const wanting = c.house.food === 'pounds' ? foragersForFood(c, g) : foragersForDice(c, g);
  return wanting.length && minutesOfWarmth(c, g) >= HOUR ? wanting : [];
}

/** What those with no job would go out for now. Tonight's wood comes before the journey's food. */
export function errandFor(c: Campaign, g: Group, isShort = isShortOfWood(c, g)): Camp['errand'] {
  if (inTown(c, g) || passageUnderWay(g)) return null;
  const gatherers = isShort ? woodGatherers(c, g) : [];
  const members = gatherers.length ? gatherers : foragers(c, g);
  return members.length
    ? { job: gatherers.length ? 'wood' : 'forage', members: members.map(({ id }) => id) }
    : null;
}
