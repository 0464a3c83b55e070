import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { PriceField } from '../shared/PriceField';
import { CheckField, TextField } from '../../ui/fields/plain';
import { NumberField } from '../../ui/fields/NumberField';
import { usePartyWord } from '../shared/use-party-word';

function HireForm({ wageCp, purse }: { wageCp: number; purse: string }): ReactElement {
  const party = usePartyWord();
  const { draft, bind } = useDraft({ name: '', wageCp, survival: 4, ownKit: true });
  return (
    <CommandDialog
      title="Hire a guide"
      width="narrow"
      submit="Hire"
      command={{ type: 'hireGuide', ...draft }}
    >
      <TextField label="Name" first {...bind('name')} />
      <div className="grid grid-cols-2 gap-2">
        <PriceField label="Daily wage, gp" {...bind('wageCp')} />
        <NumberField label="Survival bonus" kind="signed" {...bind('survival')} />
      </div>
      <CheckField label="Brings warm clothing, snowshoes and a bedroll" {...bind('ownKit')} />
      <p className="text-sm text-muted">
        A guide eats from the {party}’s stores and needs room in a tent. The purse pays at each daily meal,
        and holds {purse}. The rest of their sheet is under Edit, on Party.
      </p>
    </CommandDialog>
  );
}

export default function HireDialog(): ReactElement | undefined {
  const form = useQuery('hireForm');
  return form && <HireForm {...form} />;
}
