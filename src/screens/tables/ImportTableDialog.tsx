import { FileUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import type { TablesPreview } from '../../views/imports/tables';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { FileButton } from '../../ui/FileButton';
import { useFileDrop } from '../transfer/use-file-drop';
import { ImportTableForm } from './ImportTableForm';
import { Notes } from './RowList';
import { PreviewActions } from '../transfer/PreviewActions';

async function previewOf(files: File[]): Promise<TablesPreview> {
  const outcome = await engine.query({ name: 'previewTables', input: files });
  return outcome.refused
    ? { tables: [], notes: [], grounds: [], problems: [outcome.refused.message] }
    : (outcome.value as TablesPreview);
}

export default function ImportTableDialog(): ReactElement {
  const [text, setText] = useState('');
  const [preview, setPreview] = useState<TablesPreview | 'reading' | null>(null);
  function read(files: File[]): void {
    if (!files.length) return;
    setPreview('reading');
    void previewOf(files).then(setPreview);
  }
  useFileDrop(document, read);
  if (preview !== 'reading' && preview?.tables.length)
    return <ImportTableForm preview={preview} onBack={() => setPreview(null)} />;
  return (
    <Dialog title="Import a table">
      <DialogBody>
        {preview === 'reading' ? (
          <p role="status" className="text-muted">
            Reading…
          </p>
        ) : (
          <Notes notes={preview?.problems ?? []} tone="bad" />
        )}
        <TextField
          label="Paste a table"
          first
          lines={8}
          placeholder={'d6 Encounter\n1–3 2d4 wolves\n4–5 Fresh tracks\n6 A trapper with no fire'}
          value={text}
          onChange={setText}
        />
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <FileButton label="Choose files" icon={FileUp} multiple onFiles={read} />
          <p className="min-w-48 flex-1 text-sm text-muted">
            Or drop them here: text, Markdown, CSV, .xlsx, or a Foundry VTT roll table. Up to 10,000 rows.
          </p>
        </div>
      </DialogBody>
      <PreviewActions text={text} onPreview={() => read([new File([text], '')])} />
    </Dialog>
  );
}
