import { SlidersHorizontal } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { Command } from '../../rules/play/command-list';
import type { PackForm } from '../../views/counters';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { BLANK_WARE } from '../gear/WareFields';
import { CloseContext } from '../../ui/close-context';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField } from '../../ui/fields/NumberField';
import { SelectField, TextField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

const editCounters = dialog(() => import('./CountersDialog'));

function Pack({
  id,
  title,
  items,
  oneUse,
  componentsGp,
  componentsAUse,
  cheapWares,
  spells,
}: PackForm & { id: string }): ReactElement {
  const party = usePartyWord();
  const close = useContext(CloseContext);
  const [name, setName] = useState('');
  const [gp, setGp] = useState(componentsGp);
  const draw = (command: Command): void => void run(command).then(close);
  const item = (label: string, cost: string | null, command: Command): ReactElement => (
    <Button
      key={label}
      label={label}
      hint={cost ?? 'Too few uses'}
      disabled={!cost}
      className="min-h-12 justify-start! py-1 text-sm **:line-clamp-6! **:whitespace-normal!"
      onClick={() => draw(command)}
    />
  );
  return (
    <Dialog title={title} width="wide">
      <DialogBody>
        <div className="grid grid-cols-2 gap-1.5 @xl:grid-cols-4">
          {items.map(({ name: listed, label, cost }) =>
            item(label, cost, { type: 'drawFromPack', member: id, item: listed }),
          )}
          {item(`${componentsAUse} gp of components`, oneUse, { type: 'drawComponents', member: id })}
        </div>
        {oneUse && (
          <Fieldset
            legend={`Anything else up to ${componentsAUse} gp, for one use`}
            className="grid grid-cols-[1fr_auto] gap-2 @xl:grid-cols-[1fr_1fr_auto]"
          >
            <SelectField
              label="From the catalogue"
              hideLabel
              className="@max-xl:col-span-2"
              value={-1}
              choices={[
                { value: -1, label: 'From the catalogue…' },
                ...cheapWares.map(({ label }, value) => ({ value, label })),
              ]}
              actsAtOnce
              onChange={(index) =>
                cheapWares[index] && draw({ type: 'drawAnything', member: id, ware: cheapWares[index].ware })
              }
            />
            <TextField
              label="Something else"
              hideLabel
              placeholder="Or name it"
              value={name}
              onChange={setName}
            />
            <Button
              label="Draw it"
              disabled={!name.trim()}
              onClick={() =>
                draw({
                  type: 'drawAnything',
                  member: id,
                  ware: { ...BLANK_WARE, name },
                })
              }
            />
          </Fieldset>
        )}
        <Fieldset legend="Spell components" className="flex flex-wrap items-end gap-2">
          <NumberField label={`The ${party} has, gp`} className="w-32" value={gp} onChange={setGp} />
          <Button
            label="Set"
            disabled={gp === componentsGp}
            onClick={() => draw({ type: 'setComponents', gp })}
          />
          <SelectField
            label="Pay for a casting"
            className="min-w-44 flex-1"
            value=""
            choices={[
              { value: '', label: 'Choose the spell…' },
              ...spells.map((value) => ({ value, label: value })),
            ]}
            actsAtOnce
            onChange={(spell) => draw({ type: 'payForSpell', member: id, spell })}
          />
          <Button
            label="Set the uses"
            icon={SlidersHorizontal}
            look="quiet"
            {...editCounters.onTap({ id })}
          />
        </Fieldset>
      </DialogBody>
    </Dialog>
  );
}

export default function PackDialog({ id }: { id: string }): ReactElement | undefined {
  const form = useQuery('packForm', id);
  return form && <Pack id={id} {...form} />;
}
