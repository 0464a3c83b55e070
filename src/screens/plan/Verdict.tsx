import { CircleCheck, Skull, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Report } from '../../views/forecast/report';
import { Bar } from '../../ui/Gauges';
import { TINTS } from '../../ui/tones';
import { Explained } from '../shared/Why';
import { INKS } from './parts';

const ICONS = { good: CircleCheck, plain: CircleCheck, warn: TriangleAlert, bad: Skull };

export function Verdict({ report, progress }: { report: Report; progress: number }): ReactElement {
  const { route, verdict, basis, figures } = report;
  const Icon = ICONS[verdict.tone];
  return (
    <section
      aria-label="The answer"
      className="@container relative overflow-hidden rounded-2xl bg-card px-3.5 py-3"
    >
      {progress < 1 && (
        <div
          role="progressbar"
          aria-label="Sharpening the forecast"
          aria-valuenow={Math.floor(progress * 100)}
          className="absolute inset-x-0 top-0 h-1 bg-raised"
        >
          <div className="h-full bg-accent" style={{ width: `${progress * 100}%` }} />
        </div>
      )}
      <div className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
        <p className="line-clamp-2">{route}</p>
        <Explained why={basis.why} className="tabular-nums">
          {basis.text}
        </Explained>
      </div>
      <div className="mt-2 flex items-start gap-3">
        <span className={`grid size-11 shrink-0 place-items-center rounded-xl ${TINTS[verdict.tone]}`}>
          <Icon size={24} />
        </span>
        <div className="min-w-0">
          <h2 className="text-xl font-semibold">{verdict.headline}</h2>
          <p className="line-clamp-8 text-muted">{verdict.text}</p>
        </div>
      </div>
      <div className="mt-3 grid grid-cols-2 gap-2 @xl:grid-cols-4">
        {figures.map(({ text, share, tone, why }) => (
          <Explained key={why.title} why={why} className="flex flex-col rounded-xl bg-page px-3 py-2">
            <span className={`text-2xl font-semibold tabular-nums ${INKS[tone]}`}>{text}</span>{' '}
            <span className="flex-1 text-small text-muted">{why.title}</span>
            <Bar share={share} tone={tone} className="mt-1.5 h-1.5! w-full" />
          </Explained>
        ))}
      </div>
    </section>
  );
}
