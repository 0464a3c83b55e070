import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import { SelectField, Stepper } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';

export default function RotaDialog(): ReactElement {
  const { watches, watchers } = useView('rest');
  const { value: rota, onChange: setRota } = useEdits({ rota: watches.map((watch) => watch.member) }).bind(
    'rota',
  );
  const unposted = watchers.find((watcher) => !rota.includes(watcher.value))?.value ?? null;
  return (
    <CommandDialog
      title="The watch"
      width="narrow"
      submit="Set the watch"
      command={{ type: 'setRota', rota }}
      actions={(send) => (
        <OtherAction
          label="Let the app choose"
          className="mr-auto"
          send={send}
          command={{ type: 'setRota', rota: null }}
        />
      )}
    >
      <div className="flex items-center justify-between">
        Equal watches
        <Stepper
          label="Watches"
          min={1}
          max={8}
          value={rota.length}
          onChange={(count) => setRota([...rota, unposted].slice(0, count))}
        />
      </div>
      <div className="grid grid-cols-2 gap-3">
        {rota.map((member, index) => (
          <SelectField
            key={index}
            label={`Watch ${index + 1}`}
            value={member}
            choices={[{ value: null, label: 'Nobody' }, ...watchers]}
            onChange={(chosen) => setRota(rota.with(index, chosen))}
          />
        ))}
      </div>
    </CommandDialog>
  );
}
