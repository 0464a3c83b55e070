import { X } from 'lucide-react';
import { useDeferredValue, type ReactElement } from 'react';
import type { QueryResult } from '../../views/queries';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { draftOf, useDraft, useEdits } from '../../ui/use-draft';
import { CoinFields } from '../gear/CoinsDialog';
import { CommandDialog } from './CommandDialog';
import { LootFields, type Loot } from './LootFields';
import { SlotsLeft } from './SlotsLeft';
import { MeetingWords } from '../encounters/MeetingWords';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField } from '../../ui/fields/NumberField';

type Form = QueryResult<'fightForm'>;

interface Loss {
  item: string;
  count: number;
}

function Losses({
  items,
  losses,
  onChange,
}: {
  items: Form['items'];
  losses: Loss[];
  onChange: (losses: Loss[]) => void;
}): ReactElement {
  // A party can own hundreds of items, and the dialog should not wait for their list.
  const isListed = useDeferredValue(true, false);
  const unchosen = items.filter((item) => isListed && !losses.some((loss) => loss.item === item.value));
  return (
    <Fieldset legend="Used or lost" className="space-y-2">
      {losses.map((loss, index) => (
        <div key={loss.item} className="grid grid-cols-[1fr_5rem_auto] items-center gap-2">
          <span className="truncate">{items.find((item) => item.value === loss.item)?.label}</span>
          <NumberField
            label="How many"
            hideLabel
            kind="decimal"
            {...draftOf(loss, (next) => onChange(losses.with(index, next)), `losses.${index}.`).bind('count')}
          />
          <Button
            label="Keep it after all"
            text=""
            icon={X}
            onClick={() => onChange(losses.toSpliced(index, 1))}
          />
        </div>
      ))}
      <SelectField
        label="Item used or lost"
        hideLabel
        actsAtOnce
        value=""
        choices={[{ value: '', label: 'Choose an item…' }, ...unchosen]}
        onChange={(item) => onChange([...losses, { item, count: 1 }])}
      />
    </Fieldset>
  );
}

function FightSheet({ members: fighters, items, holders, foe }: Form & { foe: string }): ReactElement {
  const { draft, bind } = useDraft({
    minutes: 5,
    foe,
    story: '',
    losses: [] as Loss[],
    loot: [] as Loot,
    coins: { pp: 0, gp: 0, sp: 0, cp: 0 },
  });
  const rows = useEdits(
    Object.fromEntries(
      fighters.map(({ id, hp, slots }) => [
        id,
        { hp, dead: false, slotsSpent: slots.map((slot) => slot.spent) },
      ]),
    ),
  );
  // Only what the DM changed is sent, so that whatever the passing minutes do to the others stands.
  const changed = fighters.map(({ id }) => {
    const { hp, dead, slotsSpent } = rows.edits[id] ?? {};
    return { member: id, hp, dead: dead || undefined, slotsSpent: slotsSpent && rows.draft[id]?.slotsSpent };
  });
  return (
    <CommandDialog
      title="After a fight"
      width="wide"
      submit="Record the fight"
      command={{ type: 'afterFight', ...draft, members: changed }}
    >
      <MeetingWords />
      <div className="grid grid-cols-[1fr_7rem] gap-3">
        <TextField label="Against" placeholder="two crag cats" {...bind('foe')} />
        <NumberField label="Minutes" {...bind('minutes')} />
      </div>
      <div className="divide-y">
        {fighters.map(({ id, name, maxHp, slots }, index) => {
          const { value, onChange } = rows.bind(id);
          const row = draftOf(value, onChange, `members.${index}.`);
          return (
            <div
              key={id}
              role="group"
              aria-label={name}
              className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2"
            >
              <span className="w-20 grow truncate font-semibold @xl:w-36 @xl:grow-0">{name}</span>
              <NumberField label={`${name}’s HP`} hideLabel className="w-18" {...row.bind('hp')} />
              <span className="w-16 text-sm whitespace-nowrap text-muted">of {maxHp} HP</span>
              <CheckField label="Dead" {...row.bind('dead')} />
              <SlotsLeft slots={slots} {...row.bind('slotsSpent')} />
            </div>
          );
        })}
      </div>
      <Losses items={items} losses={draft.losses} onChange={bind('losses').onChange} />
      <Fieldset legend="Loot, with coins to the purse" className="space-y-2">
        <CoinFields {...bind('coins')} />
        <LootFields holders={holders} {...bind('loot')} />
      </Fieldset>
      <TextField
        label="A line of story, which the players see"
        placeholder="Bram held the pass alone."
        {...bind('story')}
      />
    </CommandDialog>
  );
}

export default function FightDialog({ foe = '' }: { foe?: string }): ReactElement | undefined {
  const form = useQuery('fightForm');
  return form && <FightSheet {...form} foe={foe} />;
}
