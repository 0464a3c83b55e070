import type { ReactElement } from 'react';
import type { HearthView } from '../../views/hearth';

/** Each member's line, with a dash of its own so that colour is not all that tells them apart. */
const STROKES = ['stroke-ice', 'stroke-ember', 'stroke-violet', 'stroke-good', 'stroke-ink', 'stroke-muted'];
const DASHES = [undefined, '6 3', '2 3', '9 3 2 3'];

function lineLook(index: number): { className: string | undefined; strokeDasharray: string | undefined } {
  return { className: STROKES[index % STROKES.length], strokeDasharray: DASHES[index % DASHES.length] };
}

export function LineKey({ index }: { index: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 16 4" className="h-1 w-4 shrink-0">
      <path d="M0 2h16" strokeWidth="2" {...lineLook(index)} />
    </svg>
  );
}

export function WarmthPlot({
  plot: { lines, most, bedtime, from, to },
}: {
  plot: HearthView['plot'];
}): ReactElement {
  const frozen = lines.filter((line) => line.freezes).map((line) => line.name);
  return (
    <figure
      role="img"
      aria-label={`Warmth from ${from} to ${to}. ${frozen.length ? `It runs out for ${frozen.join(', ')}.` : 'Nobody’s runs out.'}`}
      className="grid @xl:@max-[45rem]:col-span-2 min-h-32 grid-cols-[auto_1fr] grid-rows-[1fr_auto] gap-x-1.5 text-tiny text-muted tabular-nums"
    >
      <div className="flex flex-col justify-between text-right leading-none">
        <span>{most}</span>
        <span>0</span>
      </div>
      <div className="relative rounded-t-lg border-b border-bad/70 bg-page">
        <span
          className="absolute inset-y-0 right-0 rounded-tr-lg bg-violet/12 px-1.5 py-0.5 text-right"
          style={{ left: `${bedtime * 100}%` }}
        />
        <svg
          viewBox="0 -4 100 104"
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible"
        >
          {lines.map(({ id, points }, index) => (
            <polyline
              key={id}
              points={points.map(([x, y]) => `${x * 100},${100 - y * 100}`).join(' ')}
              fill="none"
              strokeWidth="2"
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
              {...lineLook(index)}
            />
          ))}
        </svg>
      </div>
      <div className="col-start-2 flex justify-between pt-0.5">
        <span>{from}</span>
        <span>asleep until {to}</span>
      </div>
    </figure>
  );
}
