import { run } from '../../app/engine';
import type { Point } from '../../geometry/points';
import type { Mark } from '../../views/map/chart';
import { editRoute } from './openers';
import { pickForDrag, pickForPin, pickForScale } from './picture/picks';
import { aimAt, putDown, reroute, takeUp, useTool, type ToolOf } from './tool';

/** A route is drawn from one place, by its bends, to another. */
function extendRoute(tool: ToolOf<'route'>, point: Point, place: Mark | undefined): void {
  const { from, points, route } = tool;
  if (from === null) return place && takeUp({ ...tool, from: place.id, points: [place.position] });
  const ends = place && (route ? place.id === route.to : place.id !== from);
  if (!ends) return takeUp({ ...tool, points: [...points, point] });
  putDown();
  if (route) void run({ type: 'saveRoute', ...route, bends: points.slice(1) });
  else editRoute({ route: null, from, drawn: { to: place.id, line: [...points, place.position] } });
}

/** A finger is no surveyor. */
function roughly({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** Does with a spot, or the place on it, whatever the tool in hand does. */
export function pick(tapped: Point, place?: Mark): void {
  const { tool } = useTool.getState();
  const point = roughly(tapped);
  if (tool.kind === 'route') extendRoute(tool, point, place);
  else if (tool.kind === 'scale') pickForScale(tool, tapped);
  else if (tool.kind === 'pin') pickForPin(tool, tapped, place);
  else if (tool.kind === 'drag') pickForDrag(tool, point, place);
  else if (tool.kind === 'region') takeUp({ ...tool, points: [...tool.points, point] });
  else if (tool.kind === 'measure') takeUp({ ...tool, points: [...tool.points, place?.position ?? point] });
  else if (tool.kind === 'move') {
    aimAt(tool.place);
    void run({ type: 'movePlace', place: tool.place, position: point });
  } else if (tool.kind === 'way' && tool.addsWaypoints) {
    const { via, manner } = tool.heading;
    // Whoever draws a line by hand means it to be followed.
    const byHand = via.length || manner !== 'quickest' || place ? manner : 'straight';
    reroute(tool, { via: [...via, place?.position ?? point], manner: byHand });
  } else aimAt(place?.id ?? point);
}
