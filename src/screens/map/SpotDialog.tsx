import { useState, type ReactElement } from 'react';
import { FormDialog, type FormDialogProps } from '../../ui/FormDialog';
import { PointFields } from './parts';
import { pick } from './pick';

export default function SpotDialog(): ReactElement {
  const [spot, setSpot] = useState({ x: NaN, y: NaN });
  const onSubmit: FormDialogProps['onSubmit'] = async () => {
    const bad = (['x', 'y'] as const).find((axis) => !(Math.abs(spot[axis]) <= 10_000));
    if (bad) return { field: `spot.${bad}`, message: 'Enter a number from -10,000 to 10,000.' };
    pick(spot);
    return null;
  };
  return (
    <FormDialog title="Type a spot" width="narrow" submit="Pick it" onSubmit={onSubmit}>
      <p className="text-sm text-muted">
        This stands for a tap on the map. Distances are from where the map began, which in the Dale is Bryn
        Shander. West and south are minus.
      </p>
      <PointFields name="spot" value={spot} onChange={setSpot} />
    </FormDialog>
  );
}
