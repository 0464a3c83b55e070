import { useEffect, type ReactElement } from 'react';
import { engine } from '../../../app/engine';
import { forgetMissingTiles, keepTiles, tileKey, useTiles } from '../../../app/tiles';
import { tileName, tilesInView } from '../../../geometry/tiles';
import type { Chart, ChartPicture } from '../../../views/map/chart';
import { toMiles, type Camera } from '../canvas/camera';
import { Tiles } from './Tiles';

/** However large and fine the screen, no more of the picture than this is drawn sharp. */
const MOST_PIXELS = 4e6;

function lacking(hash: string, names: string[], atHand = useTiles.getState()): string[] {
  return names.filter((name) => !atHand.has(tileKey(hash, name)));
}

async function fetchTiles(hash: string, inView: string[]): Promise<void> {
  const names = lacking(hash, inView);
  const outcome = await engine.pictureTiles({ hash, names });
  // The picture has gone since it was asked for, or the worker has, and either way the map is drawn again.
  if (!outcome.refused) keepTiles(outcome.value, inView);
}

function Backdrop({ camera, picture }: { camera: Camera; picture: ChartPicture }): ReactElement {
  const { width, height } = camera;
  const [first, last] = [toMiles(camera, { x: 0, y: 0 }), toMiles(camera, { x: width, y: height })];
  const fineness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const tiles = tilesInView(
    picture,
    { west: first.x, north: first.y, east: last.x, south: last.y },
    width * fineness,
  );
  const names = tiles.map(tileName);
  const wanted = useTiles((atHand) => (lacking(picture.hash, names, atHand).length ? names.join() : ''));
  useEffect(() => {
    if (wanted) void fetchTiles(picture.hash, wanted.split(','));
  }, [picture.hash, wanted]);
  useEffect(() => forgetMissingTiles, []);
  return <Tiles camera={camera} picture={picture} tiles={tiles} />;
}

/** For the `backdrop` of a map on one of the DM's screens. */
export function backdropOf({ picture }: Chart): ((camera: Camera) => ReactElement) | undefined {
  return picture ? (camera) => <Backdrop camera={camera} picture={picture} /> : undefined;
}
