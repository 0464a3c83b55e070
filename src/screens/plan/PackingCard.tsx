import { ArrowRight, Weight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PackingView } from '../../views/forecast/packing';
import { Card } from '../../ui/Card';
import { TINTS } from '../../ui/tones';
import { Explained } from '../shared/Why';
import { Percent } from './parts';

function List({ rows, weight, cost }: PackingView): ReactElement {
  return (
    <table className="w-full self-start text-sm tabular-nums">
      <thead className="text-small text-muted">
        <tr className="*:py-1 *:text-right *:font-normal *:first:text-left">
          <th>To buy</th>
          <th>Weight</th>
          <th>Cost</th>
        </tr>
      </thead>
      <tbody className="[&_td]:pl-3 [&_td]:text-right [&_td]:whitespace-nowrap [&_th]:py-1.5 [&_th]:text-left">
        {rows.map((row, index) => (
          <tr key={index} className="border-t">
            <th scope="row" className="font-normal">
              <span className="line-clamp-2">
                <b className="font-semibold">{row.count} ×</b> {row.name}
              </span>
            </th>
            <td className="text-muted">{row.weight}</td>
            <td>{row.cost}</td>
          </tr>
        ))}
        <tr className="border-t *:font-semibold">
          <th scope="row">In all</th>
          <td>{weight}</td>
          <td>{cost}</td>
        </tr>
      </tbody>
    </table>
  );
}

function Outcome({ gains, arrival, load, notes }: PackingView): ReactElement {
  return (
    <div className="space-y-2 text-sm">
      <div role="group" aria-label="With this list" className="rounded-xl bg-page px-3 pt-2">
        <p className="text-small text-muted">With this list</p>
        {gains.map(({ label, before, after }) => (
          <p key={label} className="flex min-h-11 items-center gap-2">
            <span className="flex-1">{label}</span>
            <span className="whitespace-nowrap text-muted tabular-nums">{before.text}</span>
            <ArrowRight size={14} aria-label="becomes" className="shrink-0 text-muted" />
            <Percent chance={after} className="text-lg" />
          </p>
        ))}
        <p className="flex min-h-11 flex-wrap items-center gap-x-2 py-1">
          <span className="flex-1 whitespace-nowrap">{arrival.label}</span>
          <span className="flex items-center gap-2 tabular-nums">
            <span className="text-muted">{arrival.before}</span>
            <ArrowRight size={14} aria-label="becomes" className="shrink-0 text-muted" />
            <b className="font-semibold">{arrival.after}</b>
          </span>
        </p>
      </div>
      <p className={`flex gap-2 rounded-xl px-3 py-2 ${TINTS[load.fits ? 'good' : 'warn']}`}>
        <Weight size={16} className="mt-0.5 shrink-0" />
        <span className="line-clamp-6">{load.text}</span>
      </p>
      {notes.length > 0 && <p className="text-small text-muted">{notes.join(' ')}</p>}
    </div>
  );
}

export function PackingCard({ packing }: { packing: PackingView | null }): ReactElement {
  return (
    <Card title="What to pack" aside={packing && <Explained why={packing.why}>{packing.claim}</Explained>}>
      {packing?.rows.length ? (
        <div className="mt-1 grid gap-x-6 gap-y-2 @xl:grid-cols-2">
          <List {...packing} />
          <Outcome {...packing} />
        </div>
      ) : (
        <p className="mt-1 line-clamp-4 text-sm text-muted">
          {packing ? `${packing.nothing} ${packing.load.text}` : 'Working out the list…'}
        </p>
      )}
    </Card>
  );
}
