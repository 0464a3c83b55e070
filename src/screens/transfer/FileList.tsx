import type { ReactElement } from 'react';
import type { ImportPreview } from '../../views/imports/preview';
import { SelectField } from '../../ui/fields';
import { Doubts } from './import-parts';

type FileFound = ImportPreview['files'][number];
type ReadAs = FileFound['tables'][number]['use'];
export type OnChoose = (file: number, table: number, use: ReadAs) => void;

const USES: Record<ReadAs, string> = {
  members: 'As members',
  gear: 'As gear',
  nothing: 'Leave out',
};

/** The files that could be read. The DM has a say where one has several tables, or one of doubtful kind. */
export function FileList({ files, onChoose }: { files: FileFound[]; onChoose: OnChoose }): ReactElement {
  return (
    <ul aria-label="Files" className="space-y-2">
      {files.map(
        ({ name, format, notes, tables, problem }, file) =>
          !problem && (
            <li key={file} className="space-y-2">
              <p className="text-small text-muted">
                <span className="text-ink">{name}</span>: {format}. {notes.join(' ')}
              </p>
              {tables.map(
                ({ label, use, uses, doubt, isSure }, table) =>
                  (tables.length > 1 || !isSure) && (
                    <div key={table} className="space-y-1">
                      <div className="grid grid-cols-2 items-center gap-2">
                        <span className="line-clamp-2 text-sm">{label}</span>
                        <SelectField
                          label={label}
                          hideLabel
                          choices={uses.map((value) => ({ value, label: USES[value] }))}
                          value={use}
                          onChange={(next) => onChoose(file, table, next)}
                        />
                      </div>
                      <Doubts doubts={doubt ? [doubt] : []} />
                    </div>
                  ),
              )}
            </li>
          ),
      )}
    </ul>
  );
}
