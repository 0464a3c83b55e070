import type { ReactElement } from 'react';
import type { StoreView } from '../../views/forecast/stores';
import { Card } from '../../ui/Card';
import { Chart, Percent, pointsOf } from './parts';

function StoreChart({ name, runsOut, top, mornings, ticks, summary }: StoreView): ReactElement {
  const line = (band: number): string[] => pointsOf(mornings.map((bands) => bands[band] ?? 0));
  const between = (low: number, high: number): string => [...line(low), ...line(high).reverse()].join(' ');
  return (
    <div role="group" aria-label={name} className="min-w-0">
      <p className="flex flex-wrap justify-between gap-x-2">
        <span className="font-medium">{name}</span>
        <span className="text-muted">
          runs out: <Percent chance={runsOut} />
        </span>
      </p>
      <p className="text-xs text-muted tabular-nums">{top}</p>
      <Chart label={`${name} each morning. ${summary}`} ticks={ticks} className="h-20">
        <polygon points={between(0, 4)} className="fill-accent/20" />
        <polygon points={between(1, 3)} className="fill-accent/35" />
        <polyline points={line(2).join(' ')} strokeWidth={2} className="fill-none stroke-accent" />
      </Chart>
      <p className="mt-1 text-small text-muted">{summary}</p>
    </div>
  );
}

export function StoresCard({ stores }: { stores: StoreView[] }): ReactElement {
  return (
    <Card title="Will the stores last?" aside="Line: typical. Bands: half, and 9 in 10, of trips">
      <div className="mt-2 grid grid-cols-[repeat(auto-fit,minmax(12.5rem,1fr))] gap-x-6 gap-y-4">
        {stores.map((store) => (
          <StoreChart key={store.name} {...store} />
        ))}
      </div>
    </Card>
  );
}
