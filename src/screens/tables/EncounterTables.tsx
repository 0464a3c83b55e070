import { ChevronRight, FileUp, Plus, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import type { TableLine } from '../../views/tables/queries';
import { editTable } from './openers';

const openTable = dialog(() => import('./TableDialog'));
const importTable = dialog(() => import('./ImportTableDialog'));

function Line({ table: { id, name, summary, use, warnings } }: { table: TableLine }): ReactElement {
  return (
    <li className="min-w-0">
      <button
        type="button"
        className="flex min-h-14 w-full items-center gap-2 rounded-xl bg-raised px-3 py-1.5 text-left hover:brightness-110"
        {...openTable.onTap({ id })}
      >
        <span className="min-w-0 flex-1">
          <span dir="auto" className="block truncate font-semibold">
            {name}
          </span>
          <span className="block truncate text-sm text-muted">
            {summary} · {use ? `for ${use}` : 'for no terrain or region'}
          </span>
        </span>
        {warnings.length > 0 && (
          <TriangleAlert role="img" aria-label="Has a warning" size={18} className="shrink-0 text-warn" />
        )}
        <ChevronRight size={18} className="shrink-0 text-muted" />
      </button>
    </li>
  );
}

export function EncounterTables({ className }: { className?: string }): ReactElement {
  const { tables, lacksStarters } = useQuery('encounterTables') ?? {};
  return (
    <Card title="Encounter tables" className={className}>
      {tables?.length === 0 && (
        <p className="mt-1 text-sm text-muted">With no table, an encounter is yours to make up.</p>
      )}
      <ul className="mt-2 grid gap-2 empty:hidden @xl:grid-cols-2 @5xl:grid-cols-4">
        {tables?.map((table) => (
          <Line key={table.id} table={table} />
        ))}
      </ul>
      <div className="mt-2 flex flex-wrap gap-2">
        <Button label="Import a table" icon={FileUp} {...importTable.onTap({})} />
        <Button label="New table" icon={Plus} look="quiet" {...editTable.onTap({ id: null })} />
        {lacksStarters && (
          <Button
            label="Bring back the starter tables"
            look="quiet"
            onClick={() => void run({ type: 'restoreStarterTables' })}
          />
        )}
      </div>
    </Card>
  );
}
