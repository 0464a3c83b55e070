import type { ReactElement } from 'react';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { MeetingWords } from '../encounters/MeetingWords';
import { SelectField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

const QUALITIES = [
  { value: 'lean', label: 'Lean: for members and axebeaks' },
  { value: 'fatty', label: 'Fatty: for dogs too' },
  { value: 'spoiled', label: 'Spoiled: only for axebeaks' },
  { value: 'yeti', label: 'Yeti: no dog will touch it' },
] as const;

interface Kill {
  name: string;
  pounds: number;
  quality: (typeof QUALITIES)[number]['value'];
}

const BLANK: Kill = { name: '', pounds: NaN, quality: 'lean' };

export default function KillDialog({ kill = BLANK }: { kill?: Kill }): ReactElement {
  const { draft, bind } = useDraft(kill);
  return (
    <CommandDialog
      title="Enter a kill"
      width="narrow"
      submit="Stow the meat"
      command={{ type: 'enterKill', ...draft }}
    >
      <MeetingWords />
      <div className="grid grid-cols-[1fr_6rem] gap-2">
        <TextField label="What" placeholder="Seal, walrus, caribou" first {...bind('name')} />
        <AmountField measure="pounds" label="Weight" kind="decimal" {...bind('pounds')} />
      </div>
      <SelectField label="The meat" choices={QUALITIES} {...bind('quality')} />
    </CommandDialog>
  );
}
