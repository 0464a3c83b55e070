import { Download as DownloadIcon, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { engine, valueOf } from '../../app/engine';
import { download } from '../../app/files';
import { report } from '../../app/store';
import type { Outcome } from '../../engine/engine';
import type { QueryInput, QueryName, QueryResult } from '../../views/queries';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { confirmChanges } from './openers';

function ask<Name extends QueryName>(
  name: Name,
  input?: QueryInput<Name>,
): Promise<Outcome<Awaited<QueryResult<Name>>>> {
  return engine.query({ name, input }) as Promise<Outcome<Awaited<QueryResult<Name>>>>;
}

async function load(file: File): Promise<void> {
  report(null);
  const house = valueOf(await ask('readHouseFile', file));
  if (!house) return;
  confirmChanges({
    title: 'Load house rules',
    submit: 'Load them',
    note: 'The file’s rules replace this campaign’s. Restrictions and items that you added here stay, unless it has one of the same name.',
    command: { type: 'loadHouseRules', house },
  });
}

export function FileButtons(): ReactElement {
  return (
    <>
      <Button
        label="Save to a file"
        icon={DownloadIcon}
        onClick={() => void ask('houseFile').then(download)}
      />
      <FileButton label="Load a file" icon={Upload} onFiles={([file]) => file && void load(file)} />
    </>
  );
}
