import { Link } from '@tanstack/react-router';
import { memo, type ReactElement } from 'react';
import type { TeamsView } from '../../views/teams';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { BREED_ICONS } from '../animals/icons';
import { Tag } from '../shared/Why';

const MOST_DRAWN = 6;

function Team({
  row: { kind, running, riding, note, troubled },
}: {
  row: TeamsView['rows'][number];
}): ReactElement {
  const Icon = BREED_ICONS[kind === 'dogsled' ? 'dog' : kind === 'axebeak' ? kind : 'draft-horse'];
  const drawn = kind === 'dogsled' && !note && running + riding <= MOST_DRAWN;
  const text = note || (kind === 'dogsled' ? `${running} running${riding ? `, ${riding} riding` : ''}` : '');
  return (
    <span className="flex min-w-0 items-center gap-px">
      {Array.from({ length: drawn ? running + riding : 1 }, (_, i) => (
        <Icon
          key={i}
          size={17}
          className={`shrink-0 ${drawn && i >= running ? 'text-warn opacity-60' : 'text-accent'}`}
        />
      ))}
      <span className={drawn ? 'sr-only' : `ml-1 truncate text-xs ${troubled ? 'text-warn' : 'text-muted'}`}>
        {text}
      </span>
    </span>
  );
}

export const TeamsCard = memo(function TeamsCard({
  teams: { rows, status },
}: {
  teams: TeamsView;
}): ReactElement {
  return (
    <Card title="Teams" aside={status && <Tag {...status} />}>
      <Link
        to="/animals"
        className="mt-1.5 grid min-h-11 grid-cols-[fit-content(35%)_minmax(0,1fr)_2rem_auto] items-center gap-x-2 text-small"
      >
        {rows.map((row) => (
          <span key={row.id} className="col-span-4 grid h-7.5 grid-cols-subgrid items-center">
            <b className="truncate text-sm font-semibold">{row.name}</b>
            <Team row={row} />
            <Bar share={row.load.share} tone={row.load.tone} />
            <span className="max-w-30 text-right leading-[1.1] tabular-nums">{row.load.text}</span>
          </span>
        ))}
      </Link>
    </Card>
  );
});
