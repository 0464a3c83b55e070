import { between, type Point } from '../../geometry/points';
import { placeOf } from '../../rules/events/dates';
import { progressOf } from '../../rules/events/rounds';
import type { Campaign } from '../../rules/state/campaign';
import type { Round, Site } from '../../rules/state/events';

interface MoverMark {
  id: string;
  kind: 'mover';
  position: Point;
  label: string;
}

/** Undefined while it is off the map, or on its way to or from somewhere that is. */
function positionOn(
  round: Round,
  now: number,
  locate: (site: Site | null) => Point | undefined,
): Point | undefined {
  const progress = progressOf(round, now);
  if (!('visit' in progress)) return progress.state === 'waiting' ? locate(round.origin) : undefined;
  const to = locate(progress.visit);
  if (progress.state === 'there') return to;
  const from = locate(progress.left);
  return from && to && between(from, to, progress.share);
}

/** The players see only public movers, and none that would point to a secret place. */
export function moverMarks(c: Campaign, reader: 'dm' | 'players'): MoverMark[] {
  const isHidden = ({ secret }: { secret: boolean }): boolean => secret && reader === 'players';
  function locate(site: Site | null): Point | undefined {
    const place = site ? placeOf(c, site) : undefined;
    return place && !isHidden(place) ? place.position : undefined;
  }
  return c.timetables.flatMap((mover): MoverMark[] => {
    const position = mover.round && !isHidden(mover) && positionOn(mover.round, c.now, locate);
    return position ? [{ id: mover.id, kind: 'mover', position, label: mover.name }] : [];
  });
}
