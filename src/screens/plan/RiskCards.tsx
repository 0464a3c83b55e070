import type { ReactElement } from 'react';
import type { Report } from '../../views/forecast/report';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { Explained } from '../shared/Why';
import { ChanceCells, Percent } from './parts';

export function MembersCard({ members, animals }: Pick<Report, 'members' | 'animals'>): ReactElement {
  return (
    <Card title="Who is at risk">
      <table className="w-full table-fixed text-sm">
        <thead className="text-left text-small text-muted *:*:py-1 *:*:font-normal">
          <tr>
            <th>Member</th>
            <th className="w-[30%]">Exhaustion 3+</th>
            <th className="w-[22%]">0 HP</th>
            <th className="w-[22%]">Death</th>
          </tr>
        </thead>
        <tbody>
          {members.map(({ id, name, risks }) => (
            <tr key={id} className="border-t">
              <th scope="row" className="truncate pr-2 text-left font-semibold">
                {name}
              </th>
              <ChanceCells chances={risks} />
            </tr>
          ))}
        </tbody>
      </table>
      {animals && (
        <p className="flex min-h-11 items-center justify-between border-t text-sm">
          {animals.why.title} <Percent chance={animals} />
        </p>
      )}
    </Card>
  );
}

export function HarmsCard({ harms }: Pick<Report, 'harms'>): ReactElement {
  return (
    <Card title="What does the harm">
      {!harms.length && <p className="mt-1 text-sm text-muted">Nobody was harmed on any trip.</p>}
      {harms.map(({ title, total, causes }) => (
        <div key={title} role="group" aria-label={title} className="text-sm">
          <p className="flex justify-between gap-2 border-b py-1 text-small text-muted">
            {title} <span>{total}</span>
          </p>
          {causes.map(({ name, share, text, why }) => (
            <Explained key={name} why={why} className="block min-h-11 w-full">
              <span className="flex justify-between gap-2">
                {name} <b className="font-semibold tabular-nums">{text}</b>
              </span>
              <Bar share={share} tone="plain" className="h-1!" />
            </Explained>
          ))}
        </div>
      ))}
    </Card>
  );
}
