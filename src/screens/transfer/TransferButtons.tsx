import { Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { Button } from '../../ui/Button';
import { useFileDrop } from './use-file-drop';

const importParty = dialog(() => import('./ImportDialog'));
const exportParty = dialog(() => import('./ExportDialog'));
const importFiles = (dropped: File[]): void => importParty({ dropped });

export function TransferButtons(): ReactElement {
  useFileDrop(window, importFiles);
  return (
    <>
      <Button label="Import" icon={Upload} className="max-sm:px-2.5" onClick={() => importFiles([])} />
      <Button label="Export" icon={Download} className="max-sm:px-2.5" {...exportParty.onTap({})} />
    </>
  );
}
