import { run } from '../../../app/engine';
import type { Point } from '../../../geometry/points';
import type { Mark } from '../../../views/map/chart';
import { askScale } from '../openers';
import { putDown, takeUp, type ToolOf } from '../tool';

/** After two points whose distance was never given, a tap begins again. */
export function pickForScale({ points }: ToolOf<'scale'>, point: Point): void {
  const first = points.length === 1 && points[0];
  takeUp({ kind: 'scale', points: first ? [first, point] : [point] });
  if (first) askScale({ points: [first, point] });
}

/** A place, then where it belongs, and the same again. */
export function pickForPin(tool: ToolOf<'pin'>, position: Point, mark: Mark | undefined): void {
  const { first, place } = tool;
  if (place === null) {
    if (mark && mark.id !== first?.place) takeUp({ ...tool, place: mark.id });
  } else if (!first) takeUp({ ...tool, first: { place, position }, place: null });
  else
    void run({ type: 'fitToPicture', pins: [first, { place, position }] }).then(
      (fitted) => fitted && putDown(),
    );
}

/** The same as a drag, in two taps or from the keyboard. */
export function pickForDrag({ place }: ToolOf<'drag'>, position: Point, mark: Mark | undefined): void {
  const other = mark?.id === place ? undefined : mark;
  takeUp({ kind: 'drag', place: other?.id ?? null });
  if (place !== null && !other) void run({ type: 'movePlace', place, position });
}
