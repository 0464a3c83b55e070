import { Anvil, ClipboardList, Hammer, Ship } from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import type { PlaceView } from '../../views/town/place';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { editCraftsman, editImprovement, editQuartermaster, editSupplier } from './openers';
import { CloseContext } from '../../ui/close-context';

export default function AddToPlaceDialog({
  place: { id: place, name, quartermaster },
}: {
  place: PlaceView;
}): ReactElement {
  const close = useContext(CloseContext);
  const additions = [
    {
      label: 'A quartermaster',
      hint: quartermaster ? 'It has one already' : 'Lends from a limited stock',
      icon: ClipboardList,
      disabled: !!quartermaster,
      open: () => editQuartermaster({ place, quartermaster: null }),
    },
    {
      label: 'A visiting supplier',
      hint: 'A ship or peddler who takes orders',
      icon: Ship,
      open: () => editSupplier({ place, supplier: null }),
    },
    {
      label: 'A craftsman',
      hint: 'Makes things to order, for a wage',
      icon: Anvil,
      open: () => editCraftsman({ place, craftsman: null }),
    },
    {
      label: 'An improvement',
      hint: 'A shelter, haven or stock to pay for',
      icon: Hammer,
      open: () => editImprovement({ place, improvement: null }),
    },
  ];
  return (
    <Dialog title={`Add to ${name}`} width="narrow">
      <DialogBody>
        {additions.map(({ open, ...button }) => (
          <Button
            key={button.label}
            {...button}
            className="min-h-14 justify-start! gap-3!"
            onClick={() => {
              close();
              open();
            }}
          />
        ))}
      </DialogBody>
    </Dialog>
  );
}
