import type { ReactElement } from 'react';
import { tileKey, useTiles } from '../../../app/tiles';
import { groundUnder, tileName, type Tile } from '../../../geometry/tiles';
import type { ChartPicture } from '../../../views/map/chart';
import { toPixel, type Camera } from '../canvas/camera';

/** In pixels. Edges that only met would show as a hairline. */
const OVERLAP = 0.6;

/** Draws those of `tiles` that are at hand. It fetches none, so it serves the players' screens too. */
export function Tiles({
  camera,
  picture,
  tiles,
}: {
  camera: Camera;
  picture: ChartPicture;
  tiles: readonly Tile[];
}): ReactElement {
  const addresses = useTiles();
  return (
    <g>
      {tiles.map((tile) => {
        const key = tileKey(picture.hash, tileName(tile));
        const address = addresses.get(key);
        const { west, east, south, north } = groundUnder(picture, tile);
        return (
          address && (
            <image
              key={key}
              href={address}
              {...toPixel(camera, { x: west, y: north })}
              width={(east - west) * camera.k + OVERLAP}
              height={(north - south) * camera.k + OVERLAP}
              preserveAspectRatio="none"
            />
          )
        );
      })}
    </g>
  );
}
