import * as v from 'valibot';
import { outlookOf } from '../../forecast/outlook';
import { drawnLength, segmentsOf } from '../../geometry/lines';
import type { Point } from '../../geometry/points';
import { orRefusal, refuse, Refusal } from '../../rules/basics/refusal';
import { capitalised, listed, miles, names, number } from '../../rules/basics/words';
import { groundAt, groundText } from '../../rules/map/ground';
import { milesOf, openLegs, splitAt } from '../../rules/map/legs';
import { spotName } from '../../rules/map/position';
import { placeById } from '../../rules/map/whereabouts';
import type { Campaign } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import { usualAt } from '../../rules/map/spots';
import type { Place } from '../../rules/state/map';
import type { JourneyLeg, Leg } from '../../rules/state/travel';
import { courseOver, follow } from '../../rules/travel/course';
import { courseFor, Heading, waysFrom } from '../../rules/travel/heading';
import { timerFor } from '../../rules/travel/roads';
import type { Badge, Why } from '../parts';
import { arrivalView } from '../plan/arrival';
import { cachesOf, chartLegs, nightMarks, smallChart, type ChartLeg, type Mark } from './chart';
import { USUAL_HABITS, type Habits } from '../../rules/play/day/routine';
import { standingsAt } from '../calendar/races';
import { legPhrase, faresClause } from '../legs';
import { copyAlone } from '../../rules/party/alone';

export interface WayView {
  length: string;
  /** What the length is made of, and its hours on the move. */
  summary: string;
  arrival: { text: string; why: Why };
  /** How the arrival stands to a deadline there, and to what calls there. */
  badges: Badge[];
  /** `terrain` is what a correction would replace. */
  stretches: { text: string; terrain: string }[];
  legs: ChartLeg[];
  nights: Mark[];
}

export interface TargetView {
  title: string;
  /** For a spot: its terrain and region, where it is, and what a place there would be like. */
  ground: string;
  position: string;
  usual: Partial<Pick<Place, 'terrain' | 'fishing'>>;
  /** Or why there is none. */
  way: WayView | string;
}

function terrainsText(c: Campaign, legs: readonly JourneyLeg[]): string {
  const grounds = legs.map((leg) => legPhrase(c, leg));
  const milesOver = (ground: string): number => milesOf(legs.filter((_, index) => grounds[index] === ground));
  return listed([...new Set(grounds)].map((ground) => `${miles(milesOver(ground))} ${ground}`));
}

function wayView(c: Campaign, g: Group, heading: Heading): WayView {
  const [trip, going] = copyAlone(c, g);
  const course = courseFor(trip, going, heading);
  follow(going, course);
  const [, legs] = splitAt(course.legs, course.covered);
  const outlook = outlookOf(trip, going);
  const arrive = (habits: Habits): number | null =>
    (habits === USUAL_HABITS ? outlook : outlookOf(trip, going, habits)).arrival;
  return {
    length: miles(milesOf(legs)),
    summary: `${terrainsText(c, legs)}: ${number(timerFor(c, g)(legs))} h on the move${faresClause(g, legs)}`,
    arrival: arrivalView(c, outlook),
    badges: typeof heading.place === 'string' ? standingsAt(c, heading.place, arrive) : [],
    stretches: legs.map((leg, index) => ({
      text: `${miles(milesOf([leg]))}${leg.to && index < legs.length - 1 ? ` to ${placeById(c, leg.to).name}` : ''}`,
      terrain: leg.own ?? leg.terrain,
    })),
    legs: chartLegs(legs),
    nights: nightMarks(outlook),
  };
}

function spotView(c: Campaign, point: Point): Omit<TargetView, 'way'> {
  const ground = groundAt(c, point);
  const { x, y } = point;
  return {
    title: capitalised(spotName(c, point)),
    ground: capitalised(groundText(ground)) + (ground.region?.name ? `, ${ground.region.name}` : ''),
    position: `${miles(Math.abs(x))} ${x < 0 ? 'west' : 'east'}, ${miles(Math.abs(y))} ${y < 0 ? 'south' : 'north'}`,
    usual: usualAt(c, point),
  };
}

function targetView(c: Campaign, g: Group, given: Heading | null): TargetView | null {
  if (!given) return null;
  const { place } = given;
  const heading = v.safeParse(Heading, given);
  const way = orRefusal(() =>
    heading.success ? wayView(c, g, heading.output) : refuse(heading.issues[0].message),
  );
  const about =
    typeof place === 'string'
      ? { title: capitalised(placeById(c, place).name), ground: '', position: '', usual: {} }
      : spotView(c, place);
  return { ...about, way: way instanceof Refusal ? way.message : way };
}

/** A line that the DM has drawn: its length, and the legs of a route along it. */
function measure(c: Campaign, _: Group, line: Point[]): { length: string; ground: string; legs: Leg[] } {
  const legs = segmentsOf(line).flatMap(([a, b]) => openLegs(c, a, b));
  const length = Math.max(0.01, Math.round(drawnLength(line) * 100) / 100);
  return {
    length: miles(drawnLength(line)),
    ground: terrainsText(c, legs),
    legs: [{ miles: length, terrain: 'road' }],
  };
}

export interface Destination {
  id: string;
  name: string;
  summary: string;
  via: string;
  acrossCountry: boolean;
  badges: Badge[];
}

function viaText(c: Campaign, legs: readonly JourneyLeg[]): string {
  const halts = legs.slice(0, -1).flatMap((leg) => (leg.to ? placeById(c, leg.to) : []));
  const open = milesOf(legs.filter(({ source }) => source === 'open'));
  const across =
    open > milesOf(legs) - 0.01 ? 'across country' : open > 0.1 ? `${miles(open)} across country` : '';
  const passages = new Set(legs.flatMap(({ passage }) => (passage ? `by ${passage.by}` : [])));
  return [...passages, halts.length && `by ${names(halts)}`, across].filter(Boolean).join(', ');
}

function arrivalBy(c: Campaign, g: Group, legs: JourneyLeg[], habits: Habits): number | null {
  if (!legs.length) return c.now;
  const [trip, going] = copyAlone(c, g);
  follow(going, courseOver(trip, going, legs));
  return outlookOf(trip, going, habits).arrival;
}

/** The nearest first. An unnamed spot is listed only for what was left there. */
export function destinations(c: Campaign, g: Group, keepToRoutes?: boolean | null): Destination[] {
  const [hoursFor, caches] = [timerFor(c, g), cachesOf(c)];
  return [...waysFrom(c, g, !!keepToRoutes)]
    .map(([id, legs]) => ({ place: placeById(c, id), legs, hours: hoursFor(legs) }))
    .filter(({ place }) => !place.unnamed || caches.has(place.id))
    .sort((a, b) => a.hours - b.hours)
    .map(({ place: { id, name }, legs, hours }) => ({
      id,
      name: capitalised(name),
      summary: `${miles(milesOf(legs))}, ${number(hours)} h on the move${faresClause(g, legs)}`,
      via: viaText(c, legs),
      badges: standingsAt(c, id, (habits) => arrivalBy(c, g, legs, habits)),
      acrossCountry: legs.some(({ source }) => source === 'open'),
    }));
}

export const mapQueries = { destinations, targetView, measure, smallChart };
