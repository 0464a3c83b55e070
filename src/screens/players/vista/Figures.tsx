import type { ReactElement } from 'react';
import { scatter } from '../../../ui/scatter';
import type { Sight, Vista } from '../../../views/players/view';

/* Silhouettes, each standing on its own origin and facing right. */

const HOODED = 'M-7-15l2-15q1-5 5-6-2-8 4-8t4 8q2 2 2 7l1 14z';
const STRIDING = 'M-4-16l-6 15h6l5-10 4 10h6l-5-15z';
const STANDING = 'M-5-16v16h5l1-11 2 11h5l-1-16z';
const PACK = 'M-4-34q-9 0-9 8v7h9z';
const WALKER = `${HOODED} ${STRIDING} ${PACK} M9-26l7-5 2 31h-1.5l-2-27z`;
const CLOAK = 'M0-35q-14 2-30 16l10 1-4 8 19-8z';
const SEATED = 'M-9 0q-2-14 4-20-1-8 5-8t4 8l6 7q4 2 3 13z';
const DOG = 'M-9-9q-7-1-6-8 3 5 8 4h12l3-4 1-4 2 4 6 3v2l-6 1-2 4 6 6-2 1-8-6h-9l-8 6-2-1 5-6z';
const SLED = 'M-16 0h64q8-1 9-9h-2q-2 6-8 7v-6q-2-9-12-9-6-5-20-3l-3-8h-2l2 26h-28z M48-9h112v.8h-112z';
const AXEBEAK =
  'M-26-38q10 5 14 2 12-6 22-1 5-4 4-16l-6-8 8 2q3-2 6 0l9-5q7 9 1 19l-10-6q1 23-13 28l1 10 9 13h-6l-7-13-2-8h-2l-5 10-7 13h-4l7-14 2-10q-16-2-21-16z';
const HORSE = 'M-24-33q-6 6-5 18l5-10 1 10-4 15h4l7-19h20l5 19h4l-2-22 6-13 8 4 3-3-9-13-2-4-2 4q-8 4-11 12z';
const TENT = 'M-44 0q26-16 42-48l-4-8h2l4 6 4-6h2l-4 8q16 32 42 48z';
const HOUSE = 'M-34 0v-26h-6l40-32 14 11v-11h8v17l18 15h-6v26z';
const BOAT =
  'M-90-26q14 12 40 12h100q26 0 42-16-6 28-34 34h-120q-22-6-28-30z M-1-14v-96h3v96z M6-104q46 30 44 80h-44z';

/** One that takes up `width` in a line of them. */
interface Figure {
  width: number;
  shape: ReactElement;
}

function at(x: number, y: number, d: string): ReactElement {
  return <path key={`${x} ${y} ${d}`} transform={`translate(${x} ${y})`} d={d} />;
}

function figure(width: number, ...parts: ReactElement[]): Figure {
  return { width, shape: <>{parts}</> };
}

/** Each part is a path of its own, since two that overlap in one can cancel out. */
function person(x: number, d: string): ReactElement[] {
  return d.split(/ (?=M)/).map((part) => at(x, 0, part));
}

const FIGURES: Record<Vista['file'][number], Figure> = {
  walker: figure(46, ...person(20, WALKER)),
  flier: figure(60, ...[HOODED, STANDING, CLOAK].map((part) => at(34, -56, part))),
  dogsled: figure(
    225,
    ...person(18, `${HOODED} ${STANDING} M6-28l10 2v3l-10-1z`),
    ...person(24, SLED),
    ...[112, 150, 188].map((x) => at(x, 0, DOG)),
  ),
  axebeak: figure(80, at(36, 0, AXEBEAK), at(34, -34, SEATED)),
  horse: figure(84, at(38, 0, HORSE), at(35, -31, SEATED)),
  sledge: figure(150, ...person(18, SLED.split(' M')[0] as string), at(36, -14, SEATED), at(112, 0, HORSE)),
};

function File({ file }: Pick<Vista, 'file'>): ReactElement {
  const widths = file.map((kind) => FIGURES[kind].width);
  const startOf = (index: number): number => widths.slice(0, index).reduce((all, one) => all + one, 0);
  const length = startOf(file.length);
  return (
    <g transform={`scale(${Math.min(1, 480 / length)}) translate(${-length / 2} 0)`}>
      {!file.includes('flier') && (
        <path
          d="M0 1q-300 4-900 30"
          fill="none"
          stroke="var(--shade)"
          strokeWidth={3}
          strokeDasharray="7 6"
          opacity={0.45}
        />
      )}
      {file.map((kind, index) => (
        <g key={index} transform={`translate(${startOf(index)} 0)`}>
          {FIGURES[kind].shape}
        </g>
      ))}
    </g>
  );
}

function Firelight(): ReactElement {
  return (
    <>
      <ellipse rx={230} ry={30} fill="url(#lamplight)" />
      <circle cy={-12} r={74} fill="url(#lamplight)" opacity={0.7} />
      <path d="M-9 0q-5-10 3-18 0 5 3 6-2-9 4-17 0 9 7 16 4 7 0 13z" fill="#ff9a3c" />
      <path d="M-4 0q-2-7 4-13 0 5 4 8 1 3-1 5z" fill="#ffe9a8" />
    </>
  );
}

function Cave(): ReactElement {
  return (
    <>
      <path d="M-480 2l60-56 50-14 30-34 70 10 40 40 36 54z" fill="var(--shade)" />
      <path d="M-424-50l54-20 30-34 72 10 30 32-40-16-22 8-30-16-26 30z" fill="var(--snow)" />
      <path d="M-334 2l12-38 26-16 28 14 16 40z" />
    </>
  );
}

function Camp({ sees, people }: { sees: (sight: Sight) => boolean; people: number }): ReactElement {
  return (
    <>
      {sees('fire') && <Firelight />}
      {sees('tents') && [at(-150, -4, TENT), people > 2 && at(158, -2, TENT)]}
      {sees('snow-cave') && <path d="M170 0q50-56 130 0h-56q-10-22-22 0z" fill="var(--far)" />}
      {sees('cave') && <Cave />}
      {Array.from({ length: people }, (_, i) => (
        <g key={i} transform={`scale(${i % 2 ? -1 : 1} 1)`}>
          {at(-34 - 25 * (i >> 1), 2 + (i % 3), SEATED)}
        </g>
      ))}
    </>
  );
}

function Town(): ReactElement[] {
  return Array.from({ length: 11 }, (_, i) => (
    <g
      key={i}
      transform={`translate(${(i - 5) * 78 + 20 * scatter(i, 2)} ${i % 2 ? -4 : -16}) scale(${0.7 + 0.5 * scatter(i, 6)})`}
    >
      <path d={HOUSE} />
      <path d="M-41-26l41-33 41 33" fill="none" stroke="var(--snow)" strokeWidth={5} />
      {i % 4 !== 3 && (
        <>
          <ellipse cx={-10} cy={2} rx={50} ry={12} fill="url(#lamplight)" />
          <path d="M-18-21h7v11h-7zm9 0h7v11h-7z" fill="#ffc46e" />
        </>
      )}
    </g>
  ));
}

export function Figures({ vista, sees }: { vista: Vista; sees: (sight: Sight) => boolean }): ReactElement {
  const { file, people } = vista;
  return (
    <g transform="translate(1200 238) scale(1.25)" fill="var(--figure)">
      <radialGradient id="lamplight">
        <stop offset="0" stopColor="#ffb257" stopOpacity={0.85} />
        <stop offset="0.4" stopColor="#f0803c" stopOpacity={0.3} />
        <stop offset="1" stopColor="#f0803c" stopOpacity={0} />
      </radialGradient>
      {sees('town') && <Town />}
      {sees('boat') && person(0, BOAT)}
      {sees('camp') && <Camp sees={sees} people={people} />}
      {file.length > 0 && <File file={file} />}
    </g>
  );
}
