import { Keyboard, LocateFixed, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactElement, RefObject } from 'react';
import { useView } from '../../app/store';
import type { Point } from '../../geometry/points';
import { Button } from '../../ui/Button';
import type { Mark } from '../../views/map/chart';
import type { MapView } from '../../views/map/screen';
import type { WayView } from '../../views/map/way';
import type { Camera } from './canvas/camera';
import { Legs, Stroke } from './canvas/layers';
import { MapCanvas } from './canvas/MapCanvas';
import type { Controls } from './canvas/use-camera';
import { pick } from './pick';
import { backdropOf } from './picture/Backdrop';
import { Handles } from './picture/Handles';
import { usePictureInView } from './picture/use-picture-in-view';
import type { Tool } from './tool';
import { typeSpot } from './panel-openers';
import { usePartyWord } from '../shared/use-party-word';

function marksAt(kind: Mark['kind'], points: readonly Point[]): Mark[] {
  return points.map((position, index) => ({ id: String(index), kind, position, label: '' }));
}

function marksOf(tool: Tool, way: WayView | null, { places, nights }: MapView): Mark[] {
  if (tool.kind === 'browse') return nights;
  if ('points' in tool) return marksAt('waypoint', tool.points);
  const target = 'place' in tool ? tool.place : tool.heading.place;
  const pins =
    typeof target === 'string'
      ? places.filter(({ id }) => id === target).map(({ position }) => position)
      : target
        ? [target]
        : [];
  if (tool.kind === 'pin' && tool.first) pins.push(tool.first.position);
  const via = tool.kind === 'way' ? tool.heading.via : [];
  return [...marksAt('pin', pins), ...marksAt('waypoint', via), ...(way?.nights ?? nights)];
}

const BUTTONS = 'absolute right-2 flex gap-1 *:border *:bg-card! *:shadow-sm';

interface Props {
  tool: Tool;
  /** To the spot or place that is picked. */
  way: WayView | null;
  controls: RefObject<Controls | null>;
}

export function MapPane({ tool, way, controls }: Props): ReactElement {
  const party = usePartyWord();
  const view = useView('map');
  const showPicture = usePictureInView(view.chart.picture, controls);
  const sketch = (camera: Camera): ReactElement => (
    <>
      {way && <Legs camera={camera} legs={way.legs} colour="var(--ink)" width={3} />}
      {tool.kind === 'drag' && <Handles camera={camera} places={view.places} />}
      {'points' in tool && (
        <Stroke camera={camera} lines={[tool.points]} stroke="var(--land)" strokeWidth={5} opacity={0.75} />
      )}
      {'points' in tool && (
        <Stroke
          camera={camera}
          lines={[tool.kind === 'region' ? [...tool.points, ...tool.points.slice(0, 1)] : tool.points]}
          stroke="var(--ink)"
          strokeWidth={2}
          fill={tool.kind === 'region' ? 'var(--ice-fill)' : 'none'}
          fillOpacity={0.2}
        />
      )}
    </>
  );
  return (
    <div className="relative min-h-0 min-w-0 flex-1">
      <MapCanvas
        chart={view.chart}
        label="The map"
        onPick={pick}
        backdrop={backdropOf(view.chart)}
        layers={sketch}
        marks={marksOf(tool, way, view)}
        covered={({ width, height }) => [
          { x: width - 30, y: 54, width: 52, height: 100 },
          { x: width - 78, y: height - 30, width: 148, height: 52 },
          { x: 0, y: 22, width: view.where.length * 14 + 56, height: 32 },
        ]}
        controls={controls}
        className="size-full"
      />
      <p className="pointer-events-none absolute top-2 left-2 max-w-[calc(100%-4.5rem)] truncate rounded-lg bg-card/90 px-2.5 py-1 text-small font-medium">
        {view.where}
      </p>
      <div className={`top-2 flex-col ${BUTTONS}`}>
        <Button
          label="Zoom in"
          text=""
          icon={Plus}
          data-repeats
          onClick={() => controls.current?.zoomBy(1.6)}
        />
        <Button
          label="Zoom out"
          text=""
          icon={Minus}
          data-repeats
          onClick={() => controls.current?.zoomBy(1 / 1.6)}
        />
      </div>
      <div className={`bottom-2 ${BUTTONS}`}>
        <Button
          label="Show the whole map"
          text=""
          icon={Maximize}
          onClick={() =>
            view.picture
              ? showPicture()
              : controls.current?.show(view.chart.marks.map(({ position }) => position))
          }
        />
        <Button
          label={`Show the ${party}`}
          text=""
          icon={LocateFixed}
          onClick={() => controls.current?.show(view.chart.home)}
        />
        <Button label="Type a spot" text="" icon={Keyboard} {...typeSpot.onTap({})} />
      </div>
    </div>
  );
}
