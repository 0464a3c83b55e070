import { Download as DownloadIcon, Pencil, Plus } from 'lucide-react';
import { useContext, useEffect, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { engine } from '../../app/engine';
import { download } from '../../app/files';
import { useQuery } from '../../app/use-query';
import type { Outcome } from '../../engine/engine';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { HandRoller } from './HandRoller';
import { editTable } from './openers';
import { Notes, RowList } from './RowList';
import type { Download } from '../../views/exports/download';
import { CloseContext } from '../../ui/close-context';

const editRow = dialog(() => import('./RowDialog'));

async function saveToFile(id: string): Promise<void> {
  download((await engine.query({ name: 'tableFile', input: id })) as Outcome<Download>);
}

export default function TableDialog({ id }: { id: string }): ReactElement | null {
  const table = useQuery('encounterTable', id);
  const close = useContext(CloseContext);
  useEffect(() => {
    if (table === null) close();
  }, [table, close]);
  if (!table) return null;
  const { name, summary, use, warnings, rows } = table;
  return (
    <Dialog title={name} width="wide">
      <DialogBody>
        <div className="-my-2 flex items-center justify-between gap-2">
          <p className="line-clamp-3 min-w-0 text-sm text-muted">
            {summary}. {use ? `Rolled on for ${use}.` : 'It is given to no terrain or region.'}
          </p>
          <Button
            label="Edit the table"
            text="Edit"
            icon={Pencil}
            look="quiet"
            className="shrink-0"
            {...editTable.onTap({ id })}
          />
        </div>
        <Notes notes={warnings} tone="warn" />
        {rows.length > 0 && <HandRoller id={id} />}
        <RowList
          rows={rows}
          action={(row) => (
            <Button
              label={`Edit row ${row.range}`}
              text=""
              icon={Pencil}
              look="quiet"
              className="-my-2"
              {...editRow.onTap({ table: id, id: row.id })}
            />
          )}
        />
      </DialogBody>
      <DialogActions>
        <Button
          label="Save to a file"
          icon={DownloadIcon}
          look="quiet"
          className="mr-auto"
          onClick={() => void saveToFile(id)}
        />
        <Button label="Add a row" icon={Plus} {...editRow.onTap({ table: id, id: null })} />
      </DialogActions>
    </Dialog>
  );
}
