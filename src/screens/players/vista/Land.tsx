import type { ReactElement } from 'react';
import { scatter } from '../../../ui/scatter';
import type { Sight } from '../../../views/players/view';

/* Drawn 2400 across and 300 down, with the horizon at 180. A narrow screen sees the middle. */

const HORIZON = 180;

function many(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A peak's whole shape, and the face of it that is in shadow. */
function peakAt(x: number, height: number, salt: number): [string, string] {
  const point = (across: number, down: number): string =>
    `${x + across * height} ${HORIZON - height * (1 - down)}`;
  const edge = (spread: number, rough: number, own: number): string[] =>
    [0.14, 0.3, 0.45, 0.62, 0.8, 1].map((down, i) =>
      point(spread * down ** 1.2 + rough * (i % 2 ? 1 : -1) * down * scatter(i, salt + own), down),
    );
  const [left, spine, right] = [edge(-2, 0.35, 1), edge(0.35, 0.4, 2), edge(2, 0.35, 3)];
  const face = (from: string[]): string => `M${[...from.toReversed(), point(0, 0), ...right].join('L')}z`;
  return [face(left), face(spine)];
}

function Range({ count, height, salt }: { count: number; height: number; salt: number }): ReactElement[] {
  return Array.from({ length: count }, (_, i) => {
    const x = ((i + scatter(i, salt)) / count) * 2400;
    const [whole, shaded] = peakAt(x, height * (0.35 + 0.65 * scatter(i, salt + 2)), salt + i);
    return (
      <g key={i}>
        <path d={whole} fill="url(#slope)" />
        <path d={shaded} fill="var(--shade)" />
      </g>
    );
  });
}

/** From the tip, down one side and up the other. */
const FIR = [1, 3, -0.5, 0, 1.3, 4, -0.7, 0, 1.6, 5, -5.4, 0, 1.6, -5, -0.7, 0, 1.3, -4, -0.5, 0];

function firs(count: number, height: number, foot: number, salt: number): string {
  return many(count, (i) => {
    const [x, u] = [((i + scatter(i, salt)) / count) * 2400, (height * (0.5 + scatter(i, salt + 1))) / 12];
    return `M${x} ${foot - 12 * u}l${FIR.map((step) => step * u).join(' ')}z`;
  });
}

/** Long thin slivers, larger towards the viewer. */
const DRIFTS = many(46, (i) => {
  const near = scatter(i, 3);
  const reach = 50 + 260 * near * scatter(i, 9);
  return `M${scatter(i, 5) * 2500 - 100} ${HORIZON + 8 + 90 * near}q${reach * 0.6} ${-2 - 9 * near} ${reach} 0q${-reach * 0.4} ${-near} ${-reach} 0`;
});

const SWELLS =
  'M0 214q260-26 560-4t520 10q-420 6-620 26T0 250zM2400 204q-300-18-560 6t-420 12q380 10 560 30t420 0zM300 300q500-62 1000-40t900 40z';

const SLABS = many(70, (i) => {
  const size = 5 + 20 * scatter(i, 2) ** 2;
  return `M${scatter(i, 8) * 2400} ${HORIZON + size}l${size * 0.7} ${-size} ${size} ${size * 0.3} ${size * 0.5} ${size * 0.7}z`;
});

const POLES = many(13, (i) => `M${90 + i * 190} 226l${4 * scatter(i, 1) - 2} -34`);

/** What lies along the horizon. */
export function Distance({ sees }: { sees: (sight: Sight) => boolean }): ReactElement {
  return (
    <>
      <linearGradient id="slope" x2="0" y2="1">
        <stop offset="0" stopColor="var(--snow)" />
        <stop offset="0.4" stopColor="var(--far)" />
        <stop offset="1" stopColor="var(--shade)" />
      </linearGradient>
      <g opacity={0.55}>
        <Range count={22} height={sees('mountain') ? 110 : 34} salt={3} />
      </g>
      {sees('mountain') ? (
        <Range count={11} height={150} salt={8} />
      ) : (
        <Range count={5} height={62} salt={11} />
      )}
      {sees('trees') && <path d={firs(190, 46, HORIZON + 4, 1)} fill="var(--shade)" />}
    </>
  );
}

export function Ground({ sees }: { sees: (sight: Sight) => boolean }): ReactElement {
  return (
    <>
      <linearGradient id="snowfield" x2="0" y2="1">
        <stop offset="0" stopColor="var(--far)" />
        <stop offset="0.14" stopColor="var(--snow)" />
        <stop offset="0.5" stopColor="var(--snow)" />
        <stop offset="1" stopColor="var(--shade)" />
      </linearGradient>
      <path d="M0 179q300-7 700-2t800-1 900 1V300H0z" fill={sees('blizzard') ? 'none' : 'url(#snowfield)'} />
      {(sees('water') || sees('boat')) && (
        <path d="M0 190q1200-10 2400 0v84q-1200 12-2400 0z" fill="var(--shade)" opacity={0.55} />
      )}
      <path d={SWELLS} fill="var(--shade)" opacity={0.2} />
      <path d={DRIFTS} fill="var(--shade)" opacity={0.3} />
      {(sees('floes') || sees('ice')) && <path d={SLABS} fill="var(--far)" stroke="var(--shade)" />}
      {sees('trees') && <path d={firs(26, 92, 214, 6)} fill="var(--figure)" opacity={0.7} />}
      {sees('road') && <path d={POLES} stroke="var(--shade)" strokeWidth={2.5} />}
    </>
  );
}
