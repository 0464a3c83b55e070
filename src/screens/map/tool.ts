import { create } from 'zustand';
import { useApp } from '../../app/store';
import type { Point } from '../../geometry/points';
import type { Pin } from '../../rules/map/picture';
import type { MapRegion } from '../../rules/state/map';
import type { Heading } from '../../rules/travel/heading';
import type { MapRoute } from '../../views/map/screen';

/** What a tap on the map does now. A `region` or `route` is the one being drawn again, and null for a new one. */
export type Tool =
  | { kind: 'browse' }
  | { kind: 'way'; heading: Heading; addsWaypoints: boolean }
  | { kind: 'move'; place: string }
  | { kind: 'measure'; points: Point[] }
  | { kind: 'scale'; points: Point[] }
  | { kind: 'pin'; first: Pin | null; place: string | null }
  | { kind: 'drag'; place: string | null }
  | { kind: 'region'; points: Point[]; region: MapRegion | null }
  | { kind: 'route'; points: Point[]; from: string | null; route: MapRoute | null };

export type ToolOf<Kind extends Tool['kind']> = Extract<Tool, { kind: Kind }>;

export const useTool = create<{ tool: Tool }>(() => ({ tool: { kind: 'browse' } }));

export function takeUp(tool: Tool): void {
  useTool.setState({ tool });
}

export function putDown(): void {
  takeUp({ kind: 'browse' });
}

export function aimAt(place: Heading['place']): void {
  takeUp({
    kind: 'way',
    heading: { place, via: [], manner: 'quickest', corrections: {} },
    addsWaypoints: false,
  });
}

/** Corrections are to the legs as they were, so any other change drops them. */
export function reroute(tool: ToolOf<'way'>, change: Partial<Heading>): void {
  takeUp({ ...tool, heading: { ...tool.heading, corrections: {}, ...change } });
}

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  if (snapshot?.shell.id !== old?.shell.id) putDown();
});
