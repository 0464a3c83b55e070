import type { ReactElement } from 'react';
import { NumberField, SelectField, TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

const QUALITIES = [
  { value: 'lean', label: 'Lean: for members and axebeaks' },
  { value: 'fatty', label: 'Fatty: for dogs too' },
  { value: 'spoiled', label: 'Spoiled: only for axebeaks' },
  { value: 'yeti', label: 'Yeti: no dog will touch it' },
] as const;

export default function KillDialog(): ReactElement {
  const { draft, bind } = useDraft({
    name: '',
    pounds: NaN,
    quality: 'lean' as (typeof QUALITIES)[number]['value'],
  });
  return (
    <CommandDialog
      title="Enter a kill"
      width="narrow"
      submit="Stow the meat"
      command={{ type: 'enterKill', ...draft }}
    >
      <div className="grid grid-cols-[1fr_6rem] gap-2">
        <TextField label="What" placeholder="Seal, walrus, caribou" first {...bind('name')} />
        <NumberField label="Pounds" kind="decimal" {...bind('pounds')} />
      </div>
      <SelectField label="The meat" choices={QUALITIES} {...bind('quality')} />
    </CommandDialog>
  );
}
