import { scratchCopy, type Campaign } from '../../rules/campaign';
import { chanceToPass } from '../../rules/dice/odds';
import { countHeld } from '../../rules/gear/stock';
import { mainBand } from '../../rules/party/bands';
import { ableMembers } from '../../rules/party/members';
import { clockText, HOUR } from '../../rules/time/calendar';
import { marchMinutesLeft, minutesMarched, travel, whyDogsAreSpent, whyStuck } from '../../rules/travel/day';
import { DAYS_MARCH } from '../../rules/travel/forced-march';
import { navigationCheck, navigatorOf } from '../../rules/travel/navigation';
import { USUAL_HABITS, waitOf } from '../../rules/travel/routine';
import { runTheDay } from '../../rules/travel/run-the-day';
import { STEPS_A_MILE } from '../../rules/travel/schema';
import { inTown, lengthOf, terrainAhead, whereText } from '../../rules/travel/whereabouts';
import { weatherAt } from '../../rules/weather/sky';
import { capitalised, duration, miles, number, percent } from '../../rules/words';
import { outlookOf } from '../outlook';
import { Rehearsal } from '../rehearsal';
import { chanceToFail, memberRow, presentConditions, testWhy, type MemberRow } from './members';
import { optionsOf, present, why, type Badge, type Option, type Why } from './parts';
import { ribbonOf, type Ribbon } from './ribbon';
import { routeView, type RouteView } from './route';
import { allStores, type Store } from './stores';
import { couldStray } from '../../rules/travel/separation';
import { formationOf, moverName, partyPace } from '../../rules/travel/speed';
import { birdsTogether, pushingCost, roleOf, teamsView, type TeamsView } from './teams';
import { splitAt } from '../../rules/travel/course';

export interface TravelView {
  where: string;
  inTown: boolean;
  camped: boolean;
  route: RouteView | null;
  ribbon: Ribbon;
  members: MemberRow[];
  march: {
    navigator: string | null;
    navigatorName: string;
    candidates: Option[];
    formation: Campaign['formation'];
    mounted: boolean;
    /** The share of the day's eight hours that is walked. */
    walked: number;
    walkedText: string;
    why: Why;
    warnings: Badge[];
  };
  searching: boolean;
  /** How far short of its own belief a party off course stands. */
  astray: string | null;
  /** On course in a blizzard. Only the journal knows whether the players have lost their distances. */
  mayBeBlind: boolean;
  teams: TeamsView | null;
  /** What another hour would cost dogs that are due their rest. */
  push: ReturnType<typeof pushingCost>;
  stores: Store[];
  stuck: string | null;
  /** The action to take next: a course, an hour or the day on the move, or stopping for the night. */
  main: 'set-out' | 'hour' | 'day' | 'stop';
  /** What each button is about to do. `day` is null once the day's march is done. */
  plans: { hour: string; day: string | null; whyDone: string };
}

/** Rehearses a march. Lost hours are luck, so it gives the most ground that the time allows. */
function planOf(c: Campaign, span: 'hour' | 'day'): string {
  if (!c.journey || whyStuck(c)) return '';
  if (c.rest) return 'Gives up the rest';
  if (c.search) return `Searching until ${clockText(c.now + (span === 'hour' ? HOUR : marchMinutesLeft(c)))}`;
  const wait = span === 'day' && waitOf(c, USUAL_HABITS, marchMinutesLeft(c));
  if (wait) return wait.reason === 'storm' ? 'Waits out the storm' : 'Shelters to warm up';
  const trip = scratchCopy(c);
  const table = new Rehearsal('lucky');
  if (span === 'hour') travel(trip, table, HOUR);
  else runTheDay(trip, table);
  const gained = ((trip.journey?.covered ?? lengthOf(c.journey.legs)) - c.journey.covered) / STEPS_A_MILE;
  const march = table.asked.find((test) => test.rule === 'travel.forced-march');
  if (march) return `Forced march, DC ${march.dc}`;
  const upTo = table.asked.some(({ rule }) => rule === 'travel.mountain' || rule === 'travel.blizzard')
    ? 'Up to '
    : '';
  if (!trip.journey) return `${upTo ? 'May arrive' : 'Arrives'} at ${clockText(trip.now)}`;
  if (!gained && trip.doings.at(-1)?.activity === 'dogs-rest')
    return `Rests the dogs until ${clockText(trip.now)}`;
  const blizzard = weatherAt(trip, trip.now) === 'blizzard' && weatherAt(trip, trip.now - 1) !== 'blizzard';
  return `${upTo}${miles(gained)}${blizzard ? `, blizzard at ${clockText(trip.now)}` : span === 'day' ? `, to ${clockText(trip.now)}` : ''}`;
}

/** Ground ahead that something in the party cannot cross, though it can move where it is. */
function impassable(c: Campaign): Badge | null {
  const ahead = c.journey && !whyStuck(c) ? splitAt(c.journey.legs, c.journey.covered)[1] : [];
  const stopped = [...new Set(ahead.map((leg) => leg.terrain))]
    .map((terrain) => partyPace(c, terrain))
    .find((pace) => !pace.mph);
  return stopped?.slowest
    ? {
        text: `${moverName(stopped.slowest)} cannot cross the ${stopped.terrain} ahead`,
        tone: 'bad',
        icon: 'warning',
      }
    : null;
}

function marchWarnings(c: Campaign): Badge[] {
  const test = c.journey && !c.search ? navigationCheck(c, terrainAhead(c), weatherAt(c, c.now)) : null;
  const straying =
    test?.needs === 'total' && couldStray(c, test.who).length
      ? 1 - chanceToPass(test, c.house.dcs.separation + 1)
      : 0;
  const ropeless = c.formation === 'roped' && !countHeld(c, mainBand(c).holders, 'rope');
  return present<Badge>([
    test && { text: `${percent(chanceToFail(test))} to waste each hour`, tone: 'warn', why: testWhy(test) },
    test &&
      straying > 0 && {
        text: `${percent(straying)} to lose someone`,
        tone: 'bad',
        why: why(
          'travel.blizzard',
          'Unroped in a blizzard',
          `A Survival total of ${c.house.dcs.separation} or less separates someone. Rope up to prevent it.`,
        ),
      },
    birdsTogether(c),
    impassable(c),
    ropeless && { text: 'Nobody has rope', tone: 'warn', icon: 'warning' },
  ]);
}

/** An hour more would push dogs that are due their rest, where running the day rests them. */
function mainAction(c: Campaign, dogsAreDue: boolean): TravelView['main'] {
  if (!c.journey) return 'set-out';
  if (!marchMinutesLeft(c)) return 'stop';
  return dogsAreDue ? 'day' : 'hour';
}

export function travelView(c: Campaign): TravelView {
  const outlook = outlookOf(c);
  const conditions = presentConditions(c);
  const navigator = navigatorOf(c);
  const left = marchMinutesLeft(c);
  const walked = minutesMarched(c);
  const push = pushingCost(c);
  return {
    where: capitalised(whereText(c)),
    inTown: inTown(c),
    camped: c.camp.pitched,
    route: c.journey && routeView(c, c.journey, outlook),
    ribbon: ribbonOf(c, outlook.doings),
    members: c.members
      .filter((member) => !member.away)
      .map((member) => memberRow(c, member, conditions, roleOf(c, member, navigator))),
    march: {
      navigator: navigator?.id === c.navigator ? c.navigator : null,
      navigatorName: navigator?.name ?? 'nobody',
      candidates: optionsOf(ableMembers(c)),
      formation: formationOf(c),
      mounted: c.members.some((member) => member.seat),
      walked: Math.min(1, walked / DAYS_MARCH),
      walkedText: `${number(walked / HOUR)} of 8 h`,
      why: why(
        'travel.forced-march',
        'The day’s march',
        `${capitalised(duration(walked))} on the move since the party last slept.`,
        left > 0 &&
          `${capitalised(duration(left))} more makes a day, and is as far as anyone can walk without a forced march.`,
      ),
      warnings: marchWarnings(c),
    },
    searching: !!c.search,
    astray: c.journey?.astray ? miles(c.journey.astray / STEPS_A_MILE) : null,
    mayBeBlind: c.journey?.astray === 0 && weatherAt(c, c.now) === 'blizzard',
    teams: teamsView(c),
    push,
    stores: allStores(c, outlook),
    stuck: whyStuck(c),
    main: mainAction(c, !!push),
    plans: {
      hour: planOf(c, 'hour'),
      day: left ? planOf(c, 'day') : null,
      whyDone: whyDogsAreSpent(c) ? 'The dogs are spent' : 'The day’s march is done',
    },
  };
}
