import { boundsOf } from '../../geometry/outlines';
import { apart, between, ORIGIN, refitter, rounded, type Point } from '../../geometry/points';
import { refuse } from '../basics/refusal';
import { miles } from '../basics/words';
import type { Campaign } from '../state/campaign';
import { MAP_REACH } from '../state/map';
import { PICTURE_LIMITS, type Picture, type StoredPicture } from '../state/picture';
import { SAME_SPOT } from './legs';
import { changePlace, movePlaces } from './places';
import { placeById } from './whereabouts';

export interface Pin {
  place: string;
  position: Point;
}

/** The least width of a picture that has no scale yet, and its room to spare round the places. */
const GUESSED_MILES = 30;
const MARGIN = 1.3;

export function pictureOf(c: Campaign): Picture {
  return c.picture ?? refuse('The map has no picture.');
}

export function noteTracing(c: Campaign): void {
  if (c.picture) c.picture.traced = true;
}

/** One of the same shape as the last is taken for another print of the same map, and lies where that did. */
export function layPicture(c: Campaign, stored: StoredPicture): void {
  const shape = stored.width / stored.height;
  const old = c.picture;
  if (old && Math.abs(old.width / old.height / shape - 1) < 0.005) {
    c.picture = { ...old, ...stored, shared: old.shared && old.hash === stored.hash };
    return;
  }
  const { west, east, south, north } = boundsOf([ORIGIN, ...c.places.map(({ position }) => position)]);
  const wanted = MARGIN * Math.max(east - west, (north - south) * shape);
  const across = Math.min(PICTURE_LIMITS.miles, Math.max(GUESSED_MILES, Math.round(wanted)));
  const corner = rounded({ x: (west + east - across) / 2, y: (south + north + across / shape) / 2 });
  c.picture = { ...stored, corner, miles: across, scaled: false, traced: false, shared: false };
}

/** Moves all that is drawn. No stated length changes, of a route or of a journey under way. */
function redrawMap(c: Campaign, move: (point: Point) => Point): void {
  const positions = new Map(c.places.map(({ id, position }) => [id, move(position)]));
  if ([...positions.values()].some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > MAP_REACH))
    refuse(`That would put a place more than ${miles(MAP_REACH)} out.`);
  movePlaces(c, positions);
  c.regions = c.regions.map((one) => ({ ...one, outline: one.outline.map(move), label: move(one.label) }));
  for (const g of c.groups) g.trail = g.trail.map(move);
}

/** Grows the picture by `factor`, and slides it so that what it showed at `from` is at `to`. */
function resize(picture: Picture, factor: number, from: Point, to: Point): void {
  const across = picture.miles * factor;
  const { leastMiles, miles: most } = PICTURE_LIMITS;
  if (across < leastMiles || across > most)
    refuse(
      `That would make the picture ${across < leastMiles ? `less than ${miles(leastMiles)}` : `more than ${miles(most)}`} across.`,
      'miles',
    );
  const { x, y } = between(from, picture.corner, factor);
  picture.corner = rounded({ x: x + to.x - from.x, y: y + to.y - from.y });
  picture.miles = across;
  picture.scaled = true;
}

function gapBetween(a: Point, b: Point, complaint: string): number {
  return apart(a, b) < SAME_SPOT ? refuse(complaint) : apart(a, b);
}

export function setScale(c: Campaign, [a, b]: [Point, Point], distance: number, mapFollows: boolean): void {
  const factor = distance / gapBetween(a, b, 'Pick two different points on the picture.');
  resize(pictureOf(c), factor, ORIGIN, ORIGIN);
  if (mapFollows) redrawMap(c, (point) => rounded(between(ORIGIN, point, factor)));
}

/**
 * Brings two places onto the points of the picture where they belong, and the rest of the map with them. A picture with
 * no scale takes it from how far apart the two are. The first keeps its position, and the picture slides under it.
 */
export function fitToPicture(c: Campaign, [first, second]: [Pin, Pin]): void {
  const picture = pictureOf(c);
  const [a, b] = [placeById(c, first.place).position, placeById(c, second.place).position];
  const onMap = gapBetween(a, b, 'Pin two places that are apart on the map.');
  const onPicture = gapBetween(first.position, second.position, 'Pin the two places to different points.');
  const factor = picture.scaled ? 1 : onMap / onPicture;
  resize(picture, factor, first.position, a);
  const { x, y } = between(first.position, second.position, factor);
  redrawMap(c, refitter([a, b], [a, { x: x + a.x - first.position.x, y: y + a.y - first.position.y }]));
  for (const { place } of [first, second]) changePlace(c, placeById(c, place), { guessed: false });
  noteTracing(c);
}
