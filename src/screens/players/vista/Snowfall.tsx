import { memo, type CSSProperties, type ReactElement } from 'react';
import type { Weather } from '../../../rules/state/weather';
import { scatter } from '../../../ui/scatter';

/** One depth of snow. It slides by one `tile` of pixels in `seconds`, at `degrees` below the level. */
interface Sheet {
  tile: number;
  seconds: number;
  degrees: number;
  flakes: number;
  length: number;
  width: number;
  opacity: number;
}

const DUST: Sheet = { tile: 420, seconds: 9, degrees: 12, flakes: 26, length: 4, width: 2, opacity: 0.45 };
const DRIVEN: Sheet = {
  tile: 520,
  seconds: 1.3,
  degrees: 7,
  flakes: 110,
  length: 30,
  width: 1.5,
  opacity: 0.3,
};
const SLEET: Sheet = {
  tile: 380,
  seconds: 0.8,
  degrees: 58,
  flakes: 120,
  length: 26,
  width: 1,
  opacity: 0.4,
};

const SHEETS: Record<Weather, Sheet[]> = {
  calm: [],
  blowing: [DUST, { ...DUST, tile: 610, seconds: 5, degrees: 8, flakes: 16, length: 10, width: 2.5 }],
  howling: [DRIVEN, { ...DRIVEN, tile: 730, seconds: 1, degrees: 4, flakes: 45, length: 70, width: 2.5 }],
  'ice-storm': [SLEET, { ...SLEET, tile: 530, seconds: 0.7, degrees: 52, flakes: 40, length: 46, width: 2 }],
  blizzard: [
    { ...DRIVEN, tile: 430, degrees: 19, flakes: 700, length: 6, width: 2.5, opacity: 0.45 },
    { ...DRIVEN, tile: 690, seconds: 1, degrees: 11, flakes: 130, length: 34, width: 6, opacity: 0.24 },
  ],
};

function flakesOf({ tile, flakes, length }: Sheet, salt: number): string {
  return Array.from({ length: flakes }, (_, i) => {
    const [x, y] = [scatter(i, salt) * tile, 2 + scatter(i, salt + 7.3) * (tile - 4)];
    const streak = `${y.toFixed(1)}h${(length * scatter(i, salt + 3.1)).toFixed(1)}`;
    // Drawn again a tile to the left, so that one that crosses the edge comes in at the other.
    return `M${x.toFixed(1)} ${streak}M${(x - tile).toFixed(1)} ${streak}`;
  }).join('');
}

function Falling({ sheet, id }: { sheet: Sheet; id: string }): ReactElement {
  const { tile, seconds, degrees, width, opacity } = sheet;
  const angle = (degrees * Math.PI) / 180;
  const [across, down] = [tile * Math.cos(angle), tile * Math.sin(angle)];
  const slide = { '--seconds': `${seconds}s`, '--across': `${across}px`, '--down': `${down}px` };
  return (
    <div
      className="snowfall absolute right-0 bottom-0"
      style={{ ...slide, left: -across, top: -down } as CSSProperties}
    >
      <svg className="size-full" stroke="#e9f2ff" strokeLinecap="round" strokeWidth={width}>
        <pattern
          id={id}
          width={tile}
          height={tile}
          patternUnits="userSpaceOnUse"
          patternTransform={`rotate(${degrees})`}
        >
          <path d={flakesOf(sheet, 1)} opacity={opacity} />
          <path d={flakesOf(sheet, 2)} opacity={opacity / 2.5} />
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${id})`} stroke="none" />
      </svg>
    </div>
  );
}

export const Snowfall = memo(function Snowfall({ weather }: { weather: Weather }): ReactElement[] {
  return SHEETS[weather].map((sheet, index) => (
    <Falling key={index} sheet={sheet} id={`snowfall-${index}`} />
  ));
});
