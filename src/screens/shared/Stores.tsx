import type { ReactElement } from 'react';
import type { Store } from '../../engine/views/stores';
import { Bar } from '../../ui/Gauges';
import { Explained } from './Why';

export function StoreRow({ store }: { store: Store }): ReactElement {
  return (
    <Explained
      why={store.why}
      className="grid min-h-11 w-full grid-cols-[4.5rem_1fr_7.25rem] items-center gap-2 text-sm"
    >
      <span>{store.name}</span>
      <Bar share={store.held} tone={store.tone} mark={store.needed} />
      <span className="text-right text-[13px] leading-tight tabular-nums">
        {store.text}
        {store.short && <span className="block text-warn">{store.short}</span>}
      </span>
    </Explained>
  );
}

export function StoreRows({ stores }: { stores: readonly Store[] }): ReactElement[] {
  return stores.map((store) => <StoreRow key={store.name} store={store} />);
}
