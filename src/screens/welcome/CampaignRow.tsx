import { Copy, Download, History, Pencil, Share, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { engine, valueOf } from '../../app/engine';
import { backUp, backupAge, download, downloadBackup, sharesBackups } from '../../app/files';
import type { CampaignCard } from '../../engine/library';
import { Button } from '../../ui/Button';

const rename = dialog(() => import('./RenameDialog'));
const showCheckpoints = dialog(() => import('./CheckpointsDialog'));
const confirmDelete = dialog(() => import('./DeleteDialog'));

export function CampaignRow({
  campaign,
  onOpen,
  onChange,
}: {
  campaign: CampaignCard;
  onOpen: (id: string) => void;
  onChange: () => void;
}): ReactElement {
  const { id, name, summary, backedUpAt, isUnbacked, problem } = campaign;
  const backup = backupAge(backedUpAt) + (isUnbacked && backedUpAt !== null ? ', and played since' : '');
  const shares = sharesBackups();
  return (
    <li aria-label={name} className="flex flex-wrap items-center justify-end gap-x-2 rounded-2xl bg-card p-2">
      <button
        type="button"
        aria-label={`Open ${name}`}
        disabled={!!problem}
        className="min-w-56 flex-1 rounded-xl px-2 py-1 text-left *:block"
        onClick={() => onOpen(id)}
      >
        <span className="truncate font-semibold">{name}</span>
        <span className={`text-small ${problem ? 'text-bad' : 'line-clamp-2! text-muted'}`}>
          {problem ?? summary}
        </span>
        {!problem && (
          <span className={`text-small ${isUnbacked ? 'text-warn' : 'text-muted'}`}>{backup}</span>
        )}
      </button>
      <div className="flex flex-wrap justify-end gap-1.5">
        {problem ? (
          <Button
            label="Save the raw data"
            icon={Download}
            onClick={() => void engine.rawData(id).then(download)}
          />
        ) : (
          <>
            <Button
              label="Back up"
              icon={shares ? Share : Download}
              className="text-sm"
              onClick={() => void backUp(id).then(onChange)}
            />
            {shares && (
              <Button
                label="Download a backup"
                text=""
                icon={Download}
                onClick={() => void downloadBackup(id).then(onChange)}
              />
            )}
            <Button label="Rename" text="" icon={Pencil} {...rename.onTap({ id, name, onChange })} />
            <Button
              label="Copy"
              text=""
              icon={Copy}
              onClick={() => void engine.copy(id).then(valueOf).then(onChange)}
            />
          </>
        )}
        <Button
          label="Checkpoints"
          text={problem ? undefined : ''}
          icon={History}
          look={problem ? 'primary' : 'plain'}
          {...showCheckpoints.onTap({ id, name, onOpen })}
        />
        <Button
          label="Delete"
          text=""
          icon={Trash2}
          {...confirmDelete.onTap({ id, name, backup, onChange })}
        />
      </div>
    </li>
  );
}
