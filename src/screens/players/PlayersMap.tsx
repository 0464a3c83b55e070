import type { ReactElement } from 'react';
import type { PlayersMap as MapSeen } from '../../views/players/view';
import { MapCanvas } from '../map/canvas/MapCanvas';
import { Tiles } from '../map/picture/Tiles';

export default function PlayersMap({ map: { chart, tiles } }: { map: MapSeen }): ReactElement {
  const { picture } = chart;
  return (
    <MapCanvas
      chart={chart}
      label="The map"
      backdrop={picture ? (camera) => <Tiles camera={camera} picture={picture} tiles={tiles} /> : undefined}
      className="absolute! inset-0 rounded-xl [zoom:var(--map-zoom)]"
    />
  );
}
