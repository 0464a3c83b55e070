import { useState, type ReactElement } from 'react';
import { attempt } from '../../../app/engine';
import { useView } from '../../../app/store';
import type { Point } from '../../../geometry/points';
import { FormDialog, type FormDialogProps } from '../../../ui/FormDialog';
import { putDown } from '../tool';
import { CheckField } from '../../../ui/fields';
import { AmountField } from '../../shared/AmountField';

export default function ScaleDialog({ points }: { points: [Point, Point] }): ReactElement {
  const { picture } = useView('map');
  const [miles, setMiles] = useState(NaN);
  const [mapFollows, setMapFollows] = useState(!!picture?.traced);
  const save: FormDialogProps['onSubmit'] = async () => {
    const refused = await attempt({ do: { type: 'scalePicture', points, miles, mapFollows } });
    if (!refused) putDown();
    return refused;
  };
  return (
    <FormDialog title="The picture’s scale" width="narrow" submit="Set the scale" onSubmit={save}>
      <AmountField
        measure="miles"
        label="Between the two points"
        name="miles"
        kind="decimal"
        first
        value={miles}
        onChange={setMiles}
      />
      <CheckField
        label="Places keep their spots on the picture"
        value={mapFollows}
        onChange={setMapFollows}
      />
      <p className="text-sm text-muted">
        {mapFollows
          ? 'The open country between them grows or shrinks.'
          : 'They stay as far apart as they are.'}{' '}
        Routes keep their lengths.
      </p>
    </FormDialog>
  );
}
