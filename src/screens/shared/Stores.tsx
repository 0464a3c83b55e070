import type { ReactElement } from 'react';
import type { Store } from '../../views/stores';
import { Bar } from '../../ui/Gauges';
import { Explained } from './Why';

/** One to a row while they are few, and two to a row once there are more. */
export function Stores({
  stores,
  className = '',
}: {
  stores: readonly Store[];
  className?: string;
}): ReactElement {
  return (
    <div
      className={`grid gap-x-5 ${stores.length > 2 ? '@[21.5rem]:grid-cols-2 @4xl:auto-cols-fr @4xl:grid-flow-col @4xl:grid-cols-none' : '@xl:auto-cols-fr @xl:grid-flow-col'} ${className}`}
    >
      {stores.map(({ name, text, short, held, needed, tone, why }) => (
        <Explained
          key={name}
          why={why}
          className="flex min-h-11.5 min-w-0 flex-col justify-center gap-1.5 text-small"
        >
          <span className="flex w-full justify-between gap-2 leading-tight">
            <span className="font-medium whitespace-nowrap">{name}</span>{' '}
            <span className={`line-clamp-2 text-right tabular-nums ${short ? 'text-warn' : 'text-muted'}`}>
              {text}
            </span>
          </span>
          <span className="flex h-2 w-full items-center gap-2">
            <Bar share={held} tone={tone} mark={needed} className="flex-1" />
            {short && <span className="shrink-0 text-xs leading-none text-warn">{short}</span>}
          </span>
        </Explained>
      ))}
    </div>
  );
}
