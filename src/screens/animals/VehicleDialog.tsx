import type { ReactElement } from 'react';
import { CheckField, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';

/** `secondBench` is null for a vehicle that cannot have one. */
export default function VehicleDialog({
  id,
  name,
  secondBench,
}: {
  id: string;
  name: string;
  secondBench: boolean | null;
}): ReactElement {
  const { edits, bind } = useEdits({ name, secondBench: !!secondBench });
  return (
    <CommandDialog
      title={name}
      width="narrow"
      submit="Save"
      command={{ type: 'editVehicle', vehicle: id, edits }}
      actions={(send) => (
        <OtherAction
          label="Abandon it"
          hint="Its team and load are kept"
          look="danger"
          className="mr-auto"
          send={send}
          command={{ type: 'removeFromStable', id }}
        />
      )}
    >
      <TextField label="Name" {...bind('name')} />
      {secondBench !== null && (
        <CheckField label="A second bench in place of the cargo bed" {...bind('secondBench')} />
      )}
    </CommandDialog>
  );
}
