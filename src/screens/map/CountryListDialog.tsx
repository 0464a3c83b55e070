import { useContext, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { AddRow, Fieldset } from '../../ui/fields';
import { editRegion, editTerrain } from './openers';
import { RowButton } from './parts';
import { CloseContext } from '../../ui/close-context';

export default function CountryListDialog(): ReactElement {
  const close = useContext(CloseContext);
  const { regions, ownTerrains } = useView('map');
  return (
    <Dialog title="Regions and terrains">
      <DialogBody>
        <Fieldset legend="Regions">
          <div>
            {regions.map((region) => (
              <RowButton
                key={region.id}
                name={region.name || `${region.ground}, unnamed`}
                note={region.ground}
                aria-haspopup="dialog"
                onClick={() => {
                  close();
                  editRegion({ region });
                }}
              />
            ))}
          </div>
          <p className="text-sm text-muted">Everywhere else is tundra.</p>
        </Fieldset>
        <Fieldset legend="Your own terrains">
          <div>
            {ownTerrains.map((terrain) => (
              <RowButton
                key={terrain.id}
                name={terrain.name}
                note={`travelled as ${terrain.travelledAs}`}
                {...editTerrain.onTap({ terrain })}
              />
            ))}
          </div>
          <AddRow label="Add a terrain" onAdd={() => editTerrain({ terrain: null })} />
        </Fieldset>
      </DialogBody>
    </Dialog>
  );
}
