import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { DialogActions } from '../../ui/Dialog';

/** The foot of a dialog that takes pasted text. */
export function PreviewActions({ text, onPreview }: { text: string; onPreview: () => void }): ReactElement {
  return (
    <DialogActions>
      <p className="min-w-0 flex-1 text-sm text-muted">Nothing changes until you confirm.</p>
      <Button
        label="Preview"
        look={text.trim() ? 'primary' : 'plain'}
        className="min-h-12 px-5"
        disabled={!text.trim()}
        onClick={onPreview}
      />
    </DialogActions>
  );
}
