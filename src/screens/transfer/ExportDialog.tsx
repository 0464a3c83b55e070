import { Backpack, Printer, ScrollText, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { saveExport } from '../../app/files';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { exportJournal } from './openers';

const showSheet = dialog(() => import('./ExpeditionDialog'));

const WAY = 'min-h-16 justify-start gap-3';

export default function ExportDialog(): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const save = (what: 'members' | 'gear'): void =>
    void saveExport({ what }).then((refused) => setProblem(refused?.message ?? null));
  return (
    <Dialog title="Export" width="narrow">
      <DialogBody>
        <Button
          label="Expedition sheet"
          hint="One page to print, for play with no screen"
          icon={Printer}
          className={WAY}
          onClick={() => showSheet({})}
        />
        <Button
          label="Journal as Markdown"
          hint="Any days, for you or for the players"
          icon={ScrollText}
          className={WAY}
          onClick={() => exportJournal({})}
        />
        <Button
          label="Members as CSV"
          hint="Edit it in a spreadsheet, and import it back"
          icon={Users}
          className={WAY}
          onClick={() => save('members')}
        />
        <Button
          label="Gear as CSV"
          hint="Every item, and who has it"
          icon={Backpack}
          className={WAY}
          onClick={() => save('gear')}
        />
        {problem && (
          <p role="alert" className="text-bad">
            {problem}
          </p>
        )}
      </DialogBody>
    </Dialog>
  );
}
