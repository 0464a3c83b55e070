import { best, least, sum } from '../basics/sums';
import { plainWords } from '../basics/words';
import { angleTo, apart, offset, rounded, type Point } from '../../geometry/points';
import { nearestOn } from '../../geometry/lines';
import { groundAt } from './ground';
import { routeLine } from './legs';
import type { Atlas } from './network';
import { MAP_REACH } from '../state/map';
import type { Terrain } from '../state/travel';
import { encloses, heartOf } from '../../geometry/outlines';

/** A stated distance from somewhere that is on the map already. */
export interface Tie {
  from: Point;
  miles: number;
}

interface Clues {
  name: string;
  terrain: Terrain;
  /** The direction in which the DM seems to think of it, as an angle. */
  angle?: number;
}

const ANGLES = Array.from({ length: 24 }, (_, index) => (index * Math.PI) / 12);

function onMap({ x, y }: Point): Point {
  const held = (miles: number): number => Math.max(-MAP_REACH, Math.min(MAP_REACH, miles));
  return rounded({ x: held(x), y: held(y) });
}

/** A position for a place that the DM has not put on the map: at its stated distances, on its own ground, clear of the rest. */
export function guessPosition(c: Atlas, [tie, ...others]: [Tie, ...Tie[]], clues: Clues): Point {
  const namesake = c.regions.find(({ name }) => name && plainWords(clues.name).includes(plainWords(name)));
  if (namesake && !others.length) {
    const { outline } = namesake;
    const label = encloses(outline, namesake.label) ? namesake.label : heartOf(outline);
    const inFull = offset(tie.from, angleTo(tie.from, label), tie.miles);
    const point = onMap(encloses(outline, inFull) || tie.miles < apart(tie.from, label) ? inFull : label);
    if (c.places.every((place) => apart(place.position, point) > 0.1)) return point;
  }
  const lines = c.routes.slice(0, 100).map((route) => routeLine(c, route));
  function merit(angle: number): number {
    const point = offset(tie.from, angle, tie.miles);
    const { terrain, own } = groundAt(c, point);
    const room = Math.min(
      tie.miles,
      least(c.places, (place) => apart(place.position, point)),
      least(lines, (line) => nearestOn(line, point).miles),
    );
    const misfit = sum(others, ({ from, miles }) => Math.abs(apart(from, point) - miles) / miles);
    const suits = !own && (terrain === 'mountain') === (clues.terrain === 'mountain');
    const leaning = clues.angle === undefined ? 0 : Math.cos(angle - clues.angle);
    return room / tie.miles + Number(suits) + leaning - 10 * misfit;
  }
  return onMap(offset(tie.from, best(ANGLES, merit) ?? 0, tie.miles));
}
