import { FileUp } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { engine } from '../../app/engine';
import { useAnswer } from '../../app/use-answer';
import type { ImportPreview, Source } from '../../views/imports/preview';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { FileButton } from '../../ui/FileButton';
import { TINTS } from '../../ui/tones';
import type { OnChoose } from './FileList';
import { ImportForm } from './ImportForm';
import { useFileDrop } from './use-file-drop';
import { PreviewActions } from './PreviewActions';

const sourceOf = (file: File): Source => ({ file, chosen: [] });

interface Reading {
  asked: Source[];
  /** Those that could be read; the others are dropped, so that a mended file can take their place. */
  kept: Source[];
  preview: ImportPreview | null;
  problems: string[];
}

const NOTHING_READ: Reading = { asked: [], kept: [], preview: null, problems: [] };

async function read(asked: Source[], last = NOTHING_READ): Promise<Reading> {
  const outcome = await engine.readImport(asked);
  if (outcome.refused) return { ...last, asked, problems: [outcome.refused.message] };
  const { files } = outcome.value;
  const kept = asked.filter((_, index) => !files[index]?.problem);
  const problems = files.flatMap(({ name, problem }) =>
    problem ? `${name} is not imported. ${problem}` : [],
  );
  return { asked, kept, preview: kept.length ? outcome.value : null, problems };
}

function useReading(asked: Source[]): Reading {
  return useAnswer<Reading>((last) => (asked.length ? read(asked, last) : undefined), asked) ?? NOTHING_READ;
}

function Chooser({
  onFiles,
  children,
}: {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}): ReactElement {
  const [text, setText] = useState('');
  return (
    <Dialog title="Import">
      <DialogBody>
        {children}
        <div className="flex flex-col items-center gap-3 rounded-2xl border border-dashed border-muted/60 px-4 py-6 text-center">
          <FileButton
            label="Choose files"
            icon={FileUp}
            multiple
            look="primary"
            className="min-h-12 px-5"
            onFiles={onFiles}
          />
          <p className="max-w-sm text-sm text-muted">
            Or drop them here: Foundry VTT or D&amp;D Beyond characters as JSON, and members or gear as .xlsx,
            CSV or a Markdown table. Up to 20 MB and 10,000 rows each.
          </p>
        </div>
        <TextField
          label="Or paste JSON, or cells with their headers"
          lines={5}
          placeholder={'Name, Level, Con, HP\nAda, 5, 14, 38'}
          value={text}
          onChange={setText}
        />
      </DialogBody>
      <PreviewActions text={text} onPreview={() => onFiles([new File([text], 'Pasted text')])} />
    </Dialog>
  );
}

export default function ImportDialog({ dropped }: { dropped: File[] }): ReactElement {
  const [asked, setAsked] = useState(() => dropped.map(sourceOf));
  const { asked: answered, kept, preview, problems } = useReading(asked);
  const busy = asked.length > 0 && asked !== answered;
  const add = (files: File[]): void => {
    if (files.length) setAsked([...(busy ? asked : kept), ...files.map(sourceOf)]);
  };
  const choose: OnChoose = (index, table, use) => {
    const { file } = answered[index] ?? {};
    const withChoice = ({ chosen }: Source): Source['chosen'] =>
      Array.from(Object.assign([...chosen], { [table]: use }), (one) => one ?? null);
    setAsked(
      (busy ? asked : kept).map((source) =>
        source.file === file ? { file, chosen: withChoice(source) } : source,
      ),
    );
  };
  useFileDrop(document, add);
  const news = busy ? (
    <p role="status" className="text-muted">
      Reading…
    </p>
  ) : (
    problems.map((problem, index) => (
      <p key={index} role="alert" className={`rounded-xl px-3 py-2 text-sm ${TINTS.bad}`}>
        {problem}
      </p>
    ))
  );
  return preview ? (
    <ImportForm preview={preview} onFiles={add} onChoose={choose}>
      {news}
    </ImportForm>
  ) : (
    <Chooser onFiles={add}>{news}</Chooser>
  );
}
