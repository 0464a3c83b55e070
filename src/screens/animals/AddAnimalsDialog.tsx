import type { ReactElement } from 'react';
import type { Command } from '../../rules/play/command-list';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { RATINGS } from './AnimalDialog';

const KINDS = [
  { value: 'team', label: 'A sled and its team' },
  { value: 'dog', label: 'Sled dogs' },
  { value: 'axebeak', label: 'Axebeaks' },
  { value: 'riding-horse', label: 'Riding horses' },
  { value: 'draft-horse', label: 'Draft horses' },
  { value: 'troika', label: 'A troika' },
  { value: 'sledge', label: 'A cargo sledge' },
] as const;

export default function AddAnimalsDialog({ rated }: { rated: boolean }): ReactElement {
  const { draft, bind } = useDraft({
    kind: 'team' as (typeof KINDS)[number]['value'],
    dogs: 8,
    count: 1,
    rating: 2,
    troikaTrained: false,
  });
  const { kind, dogs, ...animals } = draft;
  const command: Command =
    kind === 'team'
      ? { type: 'addTeam', dogs }
      : kind === 'troika' || kind === 'sledge'
        ? { type: 'addVehicle', kind }
        : { type: 'addAnimals', kind, ...animals };
  return (
    <CommandDialog title="Add animals" width="narrow" submit="Add" command={command}>
      <div className="grid grid-cols-[1fr_6rem] gap-2">
        <SelectField label="What" choices={KINDS} {...bind('kind')} />
        {kind === 'team' && <NumberField label="Dogs" {...bind('dogs')} />}
        {command.type === 'addAnimals' && <NumberField label="How many" {...bind('count')} />}
      </div>
      {kind === 'axebeak' && rated && (
        <SelectField label="Behavior rating" choices={RATINGS} {...bind('rating')} />
      )}
      {kind.endsWith('horse') && <CheckField label="Trained to the troika" {...bind('troikaTrained')} />}
      <p className="text-sm text-muted">
        They come named, and cost nothing. To pay for them, use a town’s shop.
      </p>
    </CommandDialog>
  );
}
