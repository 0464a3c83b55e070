import { useState, type ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { CommandOf } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { COLD_PROTECTIONS, HIT_DICE, PROFICIENCIES, ScoreFields, type Sheet } from './sheet-fields';
import { CheckField, NumberField, SelectField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

const BLANK = {
  name: '',
  level: 1,
  hitDie: 8 as (typeof HIT_DICE)[number]['value'],
  maxHp: NaN,
  speedFeet: 30,
  scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 } as Sheet['scores'],
  survival: 0 as (typeof PROFICIENCIES)[number]['value'],
  handling: 0 as (typeof PROFICIENCIES)[number]['value'],
  conSave: false,
  coldProtection: 'none' as (typeof COLD_PROTECTIONS)[number]['value'],
};

function MemberForm({
  level,
  onAnother,
}: {
  level: number;
  onAnother: (level: number) => void;
}): ReactElement {
  const { draft, bind } = useDraft({ ...BLANK, level }, 'sheet.');
  const { survival, handling, conSave, coldProtection, maxHp, ...sheet } = draft;
  const command: CommandOf<'addMember'> = {
    type: 'addMember',
    coldProtection,
    sheet: {
      ...sheet,
      maxHp: Number.isNaN(maxHp) ? undefined : maxHp,
      skills: {
        ...(survival && { survival: { proficiency: survival, bonus: 0 } }),
        ...(handling && { 'animal-handling': { proficiency: handling, bonus: 0 } }),
      },
      saves: conSave ? { con: { proficiency: 1, bonus: 0 } } : {},
    },
  };
  return (
    <CommandDialog
      title="Add a member"
      submit="Add"
      command={command}
      actions={(send) => (
        <Button
          label="Add and start another"
          className="min-h-12"
          onClick={() => send(() => attempt({ do: command }), { then: () => onAnother(draft.level) })}
        />
      )}
    >
      <TextField label="Name" first {...bind('name')} />
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        <NumberField label="Level" {...bind('level')} />
        <SelectField label="Hit Die" choices={HIT_DICE} {...bind('hitDie')} />
        <NumberField label="Maximum HP" placeholder="Average" {...bind('maxHp')} />
        <AmountField measure="feet" label="Speed" {...bind('speedFeet')} />
      </div>
      <ScoreFields {...bind('scores')} />
      <div className="grid grid-cols-2 items-end gap-2 @lg:grid-cols-3">
        <SelectField label="Survival" choices={PROFICIENCIES} {...bind('survival')} />
        <SelectField label="Animal Handling" choices={PROFICIENCIES} {...bind('handling')} />
        <SelectField label="Cold protection" choices={COLD_PROTECTIONS} {...bind('coldProtection')} />
        <CheckField label="Proficient in CON saves" className="col-span-full" {...bind('conSave')} />
      </div>
      <p className="text-sm text-muted">Only the name is needed. Everything else can be edited later.</p>
    </CommandDialog>
  );
}

export default function AddMemberDialog(): ReactElement {
  // A party is usually all of one level, so the next form keeps it.
  const [{ added, level }, setLast] = useState({ added: 0, level: 1 });
  return (
    <MemberForm key={added} level={level} onAnother={(kept) => setLast({ added: added + 1, level: kept })} />
  );
}
