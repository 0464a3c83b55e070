import { useContext, type ReactElement } from 'react';
import { attempt } from '../../app/engine';
import { useView } from '../../app/store';
import type { Point } from '../../geometry/points';
import type { MapRegion } from '../../rules/state/map';
import { Button } from '../../ui/Button';
import { FormDialog, type FormDialogProps } from '../../ui/FormDialog';
import { useEdits } from '../../ui/use-draft';
import { RemoveAction } from '../shared/CommandDialog';
import { putDown, takeUp } from './tool';
import { CloseContext } from '../../ui/close-context';
import { SelectField, TextField } from '../../ui/fields/plain';

/** `outline` is of a region that has just been drawn. */
export default function RegionDialog({
  region,
  outline,
}: {
  region?: MapRegion;
  outline?: Point[];
}): ReactElement {
  const close = useContext(CloseContext);
  const { terrains } = useView('map');
  const { draft, edits, bind } = useEdits({
    name: region?.name ?? '',
    terrain: region?.terrain ?? 'mountain',
  });
  const save: FormDialogProps['onSubmit'] = async () => {
    const refused = await attempt({
      do: { type: 'saveRegion', id: region?.id ?? null, edits: region ? edits : { ...draft, outline } },
    });
    if (!refused) putDown();
    return refused;
  };
  return (
    <FormDialog
      title={region ? 'Edit the region' : 'A new region'}
      submit="Save"
      onSubmit={save}
      actions={(send) =>
        region && (
          <>
            <RemoveAction send={send} command={{ type: 'removeRegion', region: region.id }} />
            <Button
              label="Draw it again"
              onClick={() => {
                takeUp({ kind: 'region', points: [], region });
                close();
              }}
            />
          </>
        )
      }
    >
      <TextField label="Name" placeholder="None" first {...bind('name')} />
      <SelectField label="Terrain" choices={terrains} {...bind('terrain')} />
      <p className="text-sm text-muted">
        Where regions overlap, the later one counts. A course already set keeps its legs.
      </p>
    </FormDialog>
  );
}
