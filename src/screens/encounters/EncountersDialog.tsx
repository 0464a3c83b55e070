import { Dices, X } from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { Fieldset, SelectField } from '../../ui/fields';
import { CloseContext } from '../../ui/close-context';

const placeEncounter = dialog(() => import('./PlaceEncounterDialog'));

export default function EncountersDialog(): ReactElement | undefined {
  const close = useContext(CloseContext);
  const form = useQuery('encountersForm');
  if (!form) return undefined;
  const { often, choices, days, soon, coming } = form;
  const call = (): void => void run({ type: 'callEncounter' }).then(close);
  return (
    <Dialog title="Encounters" width="narrow">
      <DialogBody>
        <Fieldset legend="Coming, in secret" className="divide-y">
          {coming.map(({ at, day, time, when, where }, index) => (
            <div key={index} className="flex items-center gap-2 py-1.5">
              <p className="min-w-0 flex-1 leading-tight">
                {when}
                <span className="block truncate text-small text-muted">{where}</span>
              </p>
              <Button
                label={`Move: ${when}`}
                text="Move"
                {...placeEncounter.onTap({ days, day, time, from: at })}
              />
              <Button
                label={`Drop: ${when}`}
                text=""
                icon={X}
                onClick={() => void run({ type: 'dropEncounter', at })}
              />
            </div>
          ))}
          {!coming.length && <p className="py-1.5 text-muted">None today or tomorrow.</p>}
        </Fieldset>
        <SelectField
          label="Random encounters"
          actsAtOnce
          value={often}
          choices={choices}
          onChange={(chosen) => void run({ type: 'setEncounters', often: chosen })}
        />
      </DialogBody>
      <DialogActions>
        <Button label="Add an encounter" {...placeEncounter.onTap({ days, ...soon, from: null })} />
        <Button label="Call one now" icon={Dices} look="primary" onClick={call} />
      </DialogActions>
    </Dialog>
  );
}
