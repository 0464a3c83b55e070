import type { Entry } from '../basics/journal';
import type { Weather } from '../state/weather';
import type { Point } from '../../geometry/points';
import { LIMITS } from '../basics/fields';
import { newId, type Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { Place } from '../state/map';
import { STEPS_A_MILE, type Journey } from '../state/travel';
import { groundAt } from './ground';
import { endingAt, isSketched, lengthOf, lineOf, splitAt } from './legs';
import { addPlace, placeNamed } from './places';
import { pointOn, spotName } from './position';
import { placeById, placeHere, positionOn } from './whereabouts';
import { passageTerms } from './passages';

export function usualAt(c: Campaign, position: Point): Pick<Place, 'terrain' | 'fishing'> {
  const { terrain, own } = groundAt(c, position);
  return { terrain, fishing: own?.look === 'water' };
}

function unusedName(c: Campaign, plain: string): string {
  let name = plain;
  for (let count = 2; placeNamed(c, name); count++) name = `${plain} (${count})`;
  return name;
}

/** Puts a bare point on the map as a place, so that it can be headed for, and things left at it. */
export function addSpot(c: Campaign, g: Group, position: Point, details: Partial<Place> = {}): Place {
  const name = unusedName(c, spotName(c, position));
  return addPlace(c, g, { name, town: false, ...usualAt(c, position), position, unnamed: true, ...details });
}

/** Every place that something outside the towns' books refers to, among other ids. */
function placesInUse(c: Campaign): (string | null | undefined)[] {
  return [
    ...c.groups.flatMap(({ at, journey }) => [
      at,
      journey?.origin,
      ...(journey?.legs ?? []).map(({ to }) => to),
    ]),
    ...c.members.map(({ liesAt }) => liesAt),
    ...[...c.animals, ...c.vehicles].map(({ leftAt }) => leftAt),
    ...c.items.flatMap(({ holder, owner }) => [holder, owner]),
    ...c.routes.flatMap(({ from, to }) => [from, to]),
    ...c.events.map(({ place }) => place),
    ...c.timetables
      .flatMap(({ origin, stops, round }) => [origin, ...stops, round?.origin, ...(round?.visits ?? [])])
      .map((site) => site?.place),
  ];
}

function placesInTheBooks({ towns: { owedCp, stay, finds, ...lists } }: Campaign): (string | undefined)[] {
  const entries = [stay, ...finds.map(({ buyer }) => buyer), ...Object.values(lists).flat()];
  return [...Object.keys(owedCp), ...entries.map((entry) => entry?.place)];
}

/** Takes off the map each unnamed spot that has no notes, and that nothing refers to. */
export function forgetIdleSpots(c: Campaign): void {
  if (!c.places.some((place) => place.unnamed)) return;
  const used = new Set([...placesInUse(c), ...placesInTheBooks(c)]);
  const kept = c.places.filter(({ id, unnamed, notes }) => !unnamed || notes || used.has(id));
  if (kept.length < c.places.length) c.places = kept;
}

/** Typed legs become a known route once travelled. If they left from between places, it begins at that spot. */
export function rememberRoute(c: Campaign, g: Group, { legs: all, origin }: Journey, index: number): void {
  const to = all[index]?.to;
  if (!to || all[index]?.source !== 'typed') return;
  const first = all.findLastIndex((leg, i) => i < index && (leg.to !== null || leg.source !== 'typed')) + 1;
  const [before, typed] = [all[first - 1], all.slice(first, index + 1)];
  const left = before ? before.to : origin;
  const known = c.routes.some(
    (route) => (route.from === left && route.to === to) || (route.from === to && route.to === left),
  );
  const isFull = c.routes.length >= LIMITS.routes || (!left && c.places.length >= LIMITS.places);
  if (known || left === to || typed.length > LIMITS.legs || isFull) return;
  const line = lineOf(typed);
  const from = left ?? addSpot(c, g, line[0] as Point, { guessed: !!before && isSketched(before) }).id;
  if (before) before.to = from;
  const legs = typed.map(({ steps, terrain, passage }) => ({
    miles: Math.max(0.01, steps / STEPS_A_MILE),
    terrain,
    ...(passage && { passage: passageTerms(passage) }),
  }));
  c.routes = [...c.routes, { id: newId(c, 'route'), from, to, legs, bends: line.slice(1, -1) }];
}

/** A lost hour can leave a group at the very gate of the place that it has left. */
function gateAt({ legs, covered, origin }: Journey): string | null {
  const last = splitAt(legs, covered)[0].at(-1);
  return last ? last.to : origin;
}

/**
 * The place where a group stands. Between places the spot is marked on the map first, and the journey goes on from it.
 * Where the group cannot see, the spot's name says nothing of where it is.
 */
export function markSpot(c: Campaign, g: Group, weather: Weather): Place {
  const { journey } = g;
  const here = placeHere(c, g);
  if (here || !journey) return here as Place;
  // To be put back in a place would tell a group that cannot see how its checks went, so it is a step outside.
  if (weather === 'blizzard' && gateAt(journey) && journey.covered + 1 < lengthOf(journey.legs)) {
    journey.covered += 1;
    journey.astray = Math.max(0, journey.astray - 1);
  }
  const [behind, ahead] = splitAt(journey.legs, journey.covered);
  const leg = positionOn(journey)?.leg;
  const gate = gateAt(journey);
  const details = {
    ...(leg && { terrain: leg.terrain, guessed: isSketched(leg) }),
    ...(weather === 'blizzard' && { name: unusedName(c, 'a spot in the snow') }),
  };
  const place = gate ? placeById(c, gate) : addSpot(c, g, pointOn(journey), details);
  journey.legs = [...endingAt(behind, place.id), ...ahead];
  rememberRoute(c, g, journey, behind.length - 1);
  g.at = place.id;
  return place;
}

/** For the entry that tells of a marked spot. The course is measured anew from there, as it is after a turn. */
export function bearingsAt(place: Place | null): Entry['bearings'] {
  return place?.unnamed ? 'turned' : undefined;
}
