import { memo, useId, type ReactElement } from 'react';
import type { Line } from '../../../geometry/lines';
import { boundsOf } from '../../../geometry/outlines';
import type { ChartRegion } from '../../../views/map/chart';
import { pathOf } from './camera';
import { coastOf, cracksIn, crevassesIn, floesIn, peaksIn, treesIn, type Shape } from './scenery';

interface Look {
  fill: string;
  /** The line round it, and the paler band inside that. */
  shore?: [edge: string, band: string];
  things?: (outline: Line) => Shape[];
}

const LOOKS: Record<ChartRegion['look'], Look> = {
  plain: { fill: 'var(--land)', shore: ['var(--drift)', 'var(--drift)'] },
  peaks: { fill: 'var(--hills)', things: peaksIn },
  trees: { fill: 'var(--woods)', things: treesIn },
  water: { fill: 'var(--water)', shore: ['var(--shore)', 'var(--shallows)'] },
  floes: { fill: 'var(--sea)', shore: ['var(--shore)', 'var(--shallows)'], things: floesIn },
  ice: { fill: 'var(--glacier)', shore: ['var(--crevasse)', 'var(--ice-cliff)'], things: crevassesIn },
};

const HAIRLINE = { fill: 'none', vectorEffect: 'non-scaling-stroke' };

interface Drawing {
  coast: string;
  cracks: string;
  shapes: Shape[];
}

/** A range of peaks is slow to sow, and each visit to a screen brings a new copy of the same chart. */
const DRAWINGS = new Map<string, Drawing>();

function drawingOf(outline: Line, look: ChartRegion['look']): Drawing {
  const key = `${look} ${pathOf(outline)}`;
  const drawing = DRAWINGS.get(key) ?? {
    coast: coastOf(outline),
    cracks: look === 'water' ? cracksIn(outline) : '',
    shapes: LOOKS[look].things?.(outline) ?? [],
  };
  DRAWINGS.set(key, drawing);
  return drawing;
}

function Scenery({ outline, look }: Omit<ChartRegion, 'id'>): ReactElement {
  const id = useId();
  const { fill, shore } = LOOKS[look];
  const { coast, cracks, shapes } = drawingOf(outline, look);
  const { west, east, south, north } = boundsOf(outline);
  const band = Math.min(0.6, Math.min(east - west, north - south) / 16);
  return (
    <g>
      <path
        d={coast}
        fill={fill}
        stroke={shore ? 'none' : fill}
        strokeOpacity={0.45}
        strokeWidth={band * 2}
      />
      {shore && (
        <>
          <clipPath id={id}>
            <path d={coast} />
          </clipPath>
          <g clipPath={`url(#${id})`} fill="none" stroke={shore[1]} strokeOpacity={0.2}>
            {[1, 2.2, 3.8].map((width) => (
              <path key={width} d={coast} strokeWidth={band * width} />
            ))}
          </g>
          <path d={coast} stroke={shore[0]} strokeWidth={1.25} {...HAIRLINE} />
        </>
      )}
      {cracks && <path d={cracks} stroke="var(--shallows)" {...HAIRLINE} />}
      {shapes.map(([path, colour, edge], index) => (
        <path key={index} d={path} {...HAIRLINE} fill={colour} stroke={edge} />
      ))}
    </g>
  );
}

/** The regions as a mapmaker would draw them. It goes inside `Ground`. */
export const Country = memo(function Country({ regions }: { regions: readonly ChartRegion[] }): ReactElement {
  return (
    <>
      {regions.map(({ id, outline, look }) => (
        <Scenery key={id} outline={outline} look={look} />
      ))}
    </>
  );
});

/** The regions as bare outlines, for over a picture that shows the country itself. It goes inside `Ground`. */
export function Borders({ regions }: { regions: readonly ChartRegion[] }): ReactElement {
  const path = regions.map(({ outline }) => pathOf(outline, true)).join('');
  return <path d={path} stroke="var(--shore)" strokeWidth={1.5} strokeDasharray="6 4" {...HAIRLINE} />;
}
