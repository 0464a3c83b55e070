import type { Campaign } from '../rules/state/campaign';
import { chanceToPass } from '../rules/basics/dice/odds';
import { countHeld } from '../rules/gear/stock';
import { bandOf } from '../rules/party/bands';
import { ableMembers } from '../rules/party/members';
import { clockText, HOUR } from '../rules/basics/calendar';
import { marchMinutesLeft, minutesMarched, whyDogsAreSpent, whyStuck } from '../rules/play/day/march';
import { DAYS_MARCH } from '../rules/travel/forced-march';
import { couldSeparate, navigationCheck, navigatorOf } from '../rules/travel/navigation';
import { USUAL_HABITS, waitOf } from '../rules/play/day/routine';
import { runTheDay } from '../rules/play/day/run-the-day';
import { STEPS_A_MILE } from '../rules/state/travel';
import {
  inTown,
  placeHere,
  terrainAhead,
  whereText,
  passageAhead,
  passageUnderWay,
} from '../rules/map/whereabouts';
import { weatherAt } from '../rules/weather/sky';
import { capitalised, duration, miles, number, percent } from '../rules/basics/words';
import { outlookOf } from '../forecast/outlook';
import { Rehearsal } from '../rules/play/rehearsal';
import { memberRow, type MemberRow } from './members';
import { optionsOf, present, why, type Badge, type Option, type Why } from './parts';
import { ribbonOf, type Ribbon } from './ribbon';
import { routeView, type RouteView } from './route';
import { allStores, type Store } from './stores';
import { couldStray } from '../rules/travel/separation';
import { formationOf, moverName, partyPace } from '../rules/travel/speed';
import { pushingCost, roleOf, teamsView, type TeamsView } from './teams';
import { lengthOf, splitAt } from '../rules/map/legs';
import { lostOf, type Group, isSplit, partyWord } from '../rules/state/group';
import { racesOf, type Race } from './calendar/races';
import { presentConditions } from './conditions';
import { belongingTo, membersPresent } from '../rules/party/roster';
import { copyAlone } from '../rules/party/alone';
import { travel } from '../rules/play/day/moves';
import { chanceToFail, testWhy } from './odds';
import { minutesUntilBedtime } from '../rules/camp/bedtime';
import { birdsTogether } from './carrier-state';
import { isInnWorthIt } from './inn';

export interface TravelView {
  where: string;
  inTown: boolean;
  camped: boolean;
  route: RouteView | null;
  races: Race[];
  ribbon: Ribbon;
  members: MemberRow[];
  march: {
    navigator: string | null;
    navigatorName: string;
    candidates: Option[];
    formation: Group['formation'];
    mounted: boolean;
    /** The share of the day's eight hours that is walked. */
    walked: number;
    walkedText: string;
    why: Why;
    warnings: Badge[];
  };
  searching: boolean;
  offersAvalanche: boolean;
  /** How far short of its own belief a party off course stands. */
  astray: string | null;
  /** The DM's own, on the place where the party stands. */
  notes: { title: string; text: string } | null;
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
function planOf(c: Campaign, g: Group, span: 'hour' | 'day'): string {
  if (!g.journey || whyStuck(c, g)) return '';
  if (g.rest) return 'Gives up the rest';
  if (lostOf(c, g))
    return `Searching until ${clockText(c.now + (span === 'hour' ? HOUR : marchMinutesLeft(c, g)))}`;
  const wait = span === 'day' && waitOf(c, g, USUAL_HABITS, marchMinutesLeft(c, g));
  if (wait) return wait.reason === 'storm' ? 'Waits out the storm' : 'Shelters to warm up';
  const [trip, tripGroup] = copyAlone(c, g);
  const table = new Rehearsal('lucky');
  if (span === 'hour') travel(trip, tripGroup, table, HOUR);
  else runTheDay(trip, tripGroup, table);
  const gained =
    ((tripGroup.journey?.covered ?? lengthOf(g.journey.legs)) - g.journey.covered) / STEPS_A_MILE;
  const march = table.asked.find((test) => test.rule === 'travel.forced-march');
  if (march) return `Forced march, DC ${march.dc}`;
  const upTo = table.asked.some(({ rule }) => rule === 'travel.mountain' || rule === 'travel.blizzard')
    ? 'Up to '
    : '';
  if (!tripGroup.journey) return `${upTo ? 'May arrive' : 'Arrives'} at ${clockText(trip.now)}`;
  if (!gained && tripGroup.doings.at(-1)?.activity === 'dogs-rest')
    return `Rests the dogs until ${clockText(trip.now)}`;
  const blizzard = weatherAt(trip, trip.now) === 'blizzard' && weatherAt(trip, trip.now - 1) !== 'blizzard';
  if (blizzard) return `${upTo}${miles(gained)}, blizzard at ${clockText(trip.now)}`;
  const leavesABed = inTown(c, g) && minutesMarched(c, g) > 0 && !inTown(trip, tripGroup);
  if (span === 'day' && leavesABed && !marchMinutesLeft(trip, tripGroup)) return `Camps ${miles(gained)} on`;
  return `${upTo}${miles(gained)}${span === 'day' ? `, to ${clockText(trip.now)}` : ''}`;
}

function whyDone(c: Campaign, g: Group): string {
  if (whyDogsAreSpent(c, g)) return 'The dogs are spent';
  if (passageUnderWay(g)) return 'Time to sleep aboard';
  return 'The day’s march is done';
}

/** Ground ahead that something in the party cannot cross, though it can move where it is. */
function impassable(c: Campaign, g: Group): Badge | null {
  const ahead = g.journey && !whyStuck(c, g) ? splitAt(g.journey.legs, g.journey.covered)[1] : [];
  const stopped = [...new Set(ahead.filter((leg) => !leg.passage).map((leg) => leg.terrain))]
    .map((terrain) => partyPace(c, g, terrain))
    .find((pace) => !pace.mph);
  return stopped?.slowest
    ? {
        text: `${moverName(stopped.slowest)} cannot cross the ${stopped.terrain} ahead`,
        tone: 'bad',
        icon: 'warning',
      }
    : null;
}

function marchWarnings(c: Campaign, g: Group): Badge[] {
  const test =
    g.journey && !lostOf(c, g) && !passageAhead(g)
      ? navigationCheck(c, g, terrainAhead(c, g), weatherAt(c, c.now))
      : null;
  const straying =
    test && couldSeparate(c, g, test) && couldStray(c, test.who).length
      ? 1 - chanceToPass(test, c.house.dcs.separation + 1)
      : 0;
  const ropeless = g.formation === 'roped' && !countHeld(c, bandOf(c, g).holders, 'rope');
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
    birdsTogether(c, g),
    impassable(c, g),
    ropeless && { text: 'Nobody has rope', tone: 'warn', icon: 'warning' },
  ]);
}

/**
 * Those who were told to wait stop, and so do those with no course and little of the day left. Otherwise it is the day,
 * but for a search or the last hour of the way. Even then an hour would push dogs that are due their rest.
 */
function mainAction(
  c: Campaign,
  g: Group,
  arrival: number | null,
  dogsAreDue: boolean,
  isRacing: boolean,
): TravelView['main'] {
  const left = marchMinutesLeft(c, g);
  const isLastHour = (arrival ?? Infinity) <= c.now + HOUR;
  // Spent dogs gain nothing by a camp so near the end.
  if (isLastHour && whyDogsAreSpent(c, g)) return 'hour';
  if (!left || (g.order === 'stay' && isSplit(c) && !lostOf(c, g))) return 'stop';
  if (!isRacing && isInnWorthIt(c, g)) return 'stop';
  if (!g.journey) return Math.min(left, minutesUntilBedtime(c)) < DAYS_MARCH / 2 ? 'stop' : 'set-out';
  const isByTheHour = !!lostOf(c, g) || isLastHour;
  return isByTheHour && !dogsAreDue ? 'hour' : 'day';
}

export function travelView(c: Campaign, g: Group): TravelView {
  const here = placeHere(c, g);
  const outlook = outlookOf(c, g);
  const conditions = presentConditions(c, g);
  const navigator = navigatorOf(c, g);
  const left = marchMinutesLeft(c, g);
  const walked = minutesMarched(c, g);
  const push = passageAhead(g) ? null : pushingCost(c, g);
  const races = racesOf(c, g, outlook);
  return {
    where: capitalised(whereText(c, g)),
    inTown: inTown(c, g),
    camped: g.camp.pitched,
    route: g.journey && routeView(c, g, g.journey, outlook),
    races,
    ribbon: ribbonOf(c, g, outlook.doings),
    members: membersPresent(c, g).map((member) =>
      memberRow(c, member, conditions, roleOf(c, member, navigator)),
    ),
    march: {
      navigator: navigator?.id === g.navigator ? g.navigator : null,
      navigatorName: navigator?.name ?? 'nobody',
      candidates: optionsOf(ableMembers(c, g)),
      formation: formationOf(c, g),
      mounted: belongingTo(c, g, c.members).some((member) => member.seat),
      walked: Math.min(1, walked / DAYS_MARCH),
      walkedText: `${number(walked / HOUR)} of 8 h`,
      why: why(
        'travel.forced-march',
        'The day’s march',
        `${capitalised(duration(walked))} on the move since the ${partyWord(c, g)} last slept.`,
        left > 0 &&
          !passageAhead(g) &&
          `${capitalised(duration(left))} more makes a day, and is as far as anyone can walk without a forced march.`,
      ),
      warnings: marchWarnings(c, g),
    },
    offersAvalanche: g.journey?.strayedUnderSlopeAt === c.now && !g.hazards.scene,
    searching: !!lostOf(c, g),
    notes: here?.notes ? { title: here.name, text: here.notes } : null,
    astray: g.journey?.astray ? miles(g.journey.astray / STEPS_A_MILE) : null,
    mayBeBlind: g.journey?.astray === 0 && weatherAt(c, c.now) === 'blizzard',
    teams: teamsView(c, g),
    push,
    stores: allStores(c, g, outlook),
    stuck: whyStuck(c, g),
    main: mainAction(c, g, outlook.arrival, !!push, races.length > 0),
    plans: {
      hour: planOf(c, g, 'hour'),
      day: left ? planOf(c, g, 'day') : null,
      whyDone: whyDone(c, g),
    },
  };
}
