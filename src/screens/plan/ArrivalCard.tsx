import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Report } from '../../views/forecast/report';
import { Card } from '../../ui/Card';
import { Chart, pointsOf } from './parts';

const MARKS = {
  median: { className: 'stroke-ink', strokeWidth: 2 },
  slow: { className: 'stroke-ink', strokeWidth: 2, strokeDasharray: '5 4' },
  deadline: { className: 'stroke-bad', strokeWidth: 3, strokeDasharray: '2 3' },
};

export function ArrivalCard({ arrival, onTravel }: Pick<Report, 'arrival' | 'onTravel'>): ReactElement {
  const { bars, ticks, marks, range, failures, encounters } = arrival;
  const width = 100 / bars.length;
  return (
    <Card title="When they arrive" aside={bars.length > 0 && 'Bars: arrivals. Line: trips in by then'}>
      {bars.length > 0 && (
        <div className="mt-3 flex gap-2">
          <Chart label={range} ticks={ticks} ticksOpen className="h-32">
            {bars.map(({ height, late }, i) => (
              <rect
                key={i}
                x={(i + 0.08) * width}
                width={0.84 * width}
                y={100 - height * 88}
                height={height * 88}
                className={late ? 'fill-bad/55' : 'fill-accent/55'}
              />
            ))}
            <polyline
              points={pointsOf([0, ...bars.map((bar) => bar.inBy)]).join(' ')}
              strokeWidth={2}
              strokeLinejoin="round"
              className="fill-none stroke-violet"
            />
            {marks.map(
              ({ kind, at }) =>
                at !== null && <line key={kind} x1={at * 100} x2={at * 100} y2={100} {...MARKS[kind]} />,
            )}
          </Chart>
          <div
            aria-hidden
            className="-mt-2 mb-3 flex flex-col justify-between text-xs text-violet *:whitespace-nowrap"
          >
            <span>100%</span>
            <span>50%</span>
            <span>0</span>
          </div>
        </div>
      )}
      <dl className="mt-2 flex flex-wrap gap-x-6 gap-y-1">
        {marks.map(({ kind, label, text }) => (
          <div key={kind} className="relative pl-3.5">
            <dt className="text-small text-muted">
              <svg aria-hidden className="absolute top-1 left-0 h-8 w-1">
                <line x1={2} x2={2} y2={32} {...MARKS[kind]} />
              </svg>
              {label}
            </dt>
            <dd className="font-semibold tabular-nums">{text}</dd>
          </div>
        ))}
      </dl>
      {encounters && <p className="mt-2 text-sm">{encounters}</p>}
      {failures.map((failure) => (
        <p key={failure} className="mt-2 flex items-center gap-2 text-sm text-bad">
          <TriangleAlert size={16} className="shrink-0" />
          <span className="line-clamp-4">{failure}</span>
        </p>
      ))}
      <p className="mt-2 text-small text-muted">
        {range} {onTravel}
      </p>
    </Card>
  );
}
