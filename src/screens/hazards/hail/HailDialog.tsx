import type { ReactElement } from 'react';
import { useQuery } from '../../../app/use-query';
import type { HailSize } from '../../../rules/state/hazards/hail';
import { Fieldset, NumberField } from '../../../ui/fields';
import { Segments } from '../../../ui/Select';
import { useDraft } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';

const SIZES: { value: HailSize; label: string }[] = [
  { value: 'small', label: 'Small, ½ in' },
  { value: 'medium', label: 'Medium, 1½ in' },
  { value: 'large', label: 'Large' },
];

export default function HailDialog(): ReactElement {
  const { draft, bind } = useDraft({ size: 'medium' as HailSize, rounds: 10 });
  const preview = useQuery('hailPreview', draft);
  return (
    <CommandDialog
      title="Hailstorm"
      width="narrow"
      submit="Let it fall"
      command={{ type: 'startHail', ...draft }}
    >
      <Segments label="Size of the stones" choices={SIZES} {...bind('size')} />
      <NumberField label="Rounds" {...bind('rounds')} />
      <Fieldset legend="Damage to expect if nobody moves" className="divide-y text-sm">
        {preview?.map(({ id, name, armor, expected }) => (
          <p key={id} className="flex gap-2 py-1.5">
            <b className="truncate font-semibold">{name}</b>
            <span className="shrink-0 text-muted">{armor}</span>
            <span className="ml-auto shrink-0 tabular-nums">{expected}</span>
          </p>
        ))}
      </Fieldset>
    </CommandDialog>
  );
}
