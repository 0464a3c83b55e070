import { memo, type ReactElement } from 'react';
import { litPart } from '../../../ui/MoonPhase';
import { scatter } from '../../../ui/scatter';

/** Many faint ones, and a few bright. */
const MAGNITUDES = [
  { count: 420, width: 1.3, opacity: 0.4 },
  { count: 110, width: 2, opacity: 0.65 },
  { count: 22, width: 3, opacity: 0.9 },
];

function starsOf(count: number, salt: number): string {
  const star = (_: unknown, i: number): string =>
    `M${(scatter(i, salt) * 1920).toFixed()} ${(scatter(i, salt + 5.7) ** 1.3 * 560).toFixed()}h.1`;
  return Array.from({ length: count }, star).join('');
}

/** A bright sky leaves only the brightest. */
export const Stars = memo(function Stars({ few }: { few: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 1920 600" preserveAspectRatio="xMidYMin slice" className="absolute size-full">
      {MAGNITUDES.slice(few ? 2 : 0).map(({ count, width, opacity }) => (
        <path
          key={count}
          d={starsOf(count, count)}
          stroke="#dfe9ff"
          strokeLinecap="round"
          strokeWidth={width}
          opacity={few ? opacity / 2 : opacity}
        />
      ))}
    </svg>
  );
});

const SEAS = 'M-8-1q1-6 6-6 3 2 0 4t-1 4q3 3 0 5-4-1-5-7M1-6q4-1 4 3 3 1 2 5-3 1-4-2-3-2-2-6';

export function Moon({ age, pale }: { age: number; pale: boolean }): ReactElement {
  const lit = (1 - Math.cos(2 * Math.PI * age)) / 2;
  return (
    <svg
      viewBox="-50 -50 100 100"
      opacity={pale ? 0.75 : 1}
      className="absolute bottom-[5.2em] left-[82%] size-[8em] -translate-x-1/2 translate-y-1/2 md:bottom-[min(60%,100%-4.8em)] md:left-[76%] md:size-[12em]"
    >
      <radialGradient id="moon-halo">
        <stop offset="0.15" stopColor="#cfe0ff" stopOpacity={0.4} />
        <stop offset="0.45" stopColor="#a9c4f5" stopOpacity={0.1} />
        <stop offset="1" stopColor="#a9c4f5" stopOpacity={0} />
      </radialGradient>
      <filter id="moon-seas">
        <feGaussianBlur stdDeviation={0.7} />
      </filter>
      <clipPath id="moon-lit">
        <path {...litPart(age)} />
      </clipPath>
      {!pale && lit > 0.03 && <circle r={10} fill="var(--sky)" />}
      <circle r={50} fill="url(#moon-halo)" opacity={lit} />
      <g clipPath="url(#moon-lit)">
        <circle r={10} fill="#f3f3ea" />
        <path d={SEAS} fill="#8590a8" opacity={0.4} filter="url(#moon-seas)" />
      </g>
    </svg>
  );
}

/** The sun's glow from under the horizon, which crosses the south as the twilight goes `through`, from 0 to 1. */
export function Glow({ through }: { through: number }): ReactElement {
  const glow = `radial-gradient(75% 46% at ${25 + 50 * through}% 81%, #ffc892, #ee9470 20%, #b9628c88 52%, transparent)`;
  return (
    <div
      className="absolute inset-0"
      style={{ background: glow, opacity: 0.45 + 0.55 * Math.sin(Math.PI * through) }}
    />
  );
}
