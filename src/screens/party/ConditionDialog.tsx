import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { ConditionForm } from '../../views/forms';
import { CheckField, Fieldset, NumberField, SelectField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { SlotsLeft } from '../shared/SlotsLeft';

function Condition({ member, maxHp, slots, effects, causes, bearers }: ConditionForm): ReactElement {
  const { hp, exhaustion, dead, daysWithoutFood, carriedBy } = member;
  const { draft, edits, bind, change } = useEdits({
    hp,
    exhaustion,
    dead,
    daysWithoutFood,
    carriedBy,
    wet: member.wetMinutes > 0,
    slotsSpent: slots.map((slot) => slot.spent),
  });
  const levels = draft.exhaustion;
  return (
    <CommandDialog
      title={member.name}
      width="narrow"
      submit="Save"
      command={{ type: 'setCondition', member: member.id, edits }}
    >
      <div className="grid grid-cols-2 gap-3">
        <NumberField label={`Hit points, of ${maxHp}`} first {...bind('hp')} />
        <NumberField label="Days without food" kind="decimal" {...bind('daysWithoutFood')} />
      </div>
      <Fieldset legend={`Exhaustion ${levels.length}`} className="space-y-2">
        {levels === exhaustion && effects && <p className="text-sm text-warn">{effects}</p>}
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {levels.map((cause, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Remove a level of ${cause}`}
              className="flex min-h-11 items-center gap-1.5 rounded-xl bg-warn/14 px-3 text-sm text-warn capitalize"
              onClick={() => change({ exhaustion: levels.toSpliced(index, 1) })}
            >
              {cause}
              <X size={15} />
            </button>
          ))}
        </div>
        {levels.length < 6 && (
          <SelectField
            label="Add a level of exhaustion"
            hideLabel
            value={null}
            choices={[{ value: null, label: 'Add a level from…' }, ...causes]}
            actsAtOnce
            onChange={(cause) => cause && change({ exhaustion: [...levels, cause] })}
          />
        )}
      </Fieldset>
      <SlotsLeft slots={slots} {...bind('slotsSpent')} />
      <div className="grid grid-cols-2 gap-3">
        <CheckField label="Wet" {...bind('wet')} />
        <CheckField label="Dead" {...bind('dead')} />
      </div>
      {(hp === 0 || exhaustion.length >= 5) && (
        <SelectField
          label="Carried by"
          choices={[{ value: null, label: 'Whoever has most strength to spare' }, ...bearers]}
          {...bind('carriedBy')}
        />
      )}
    </CommandDialog>
  );
}

export default function ConditionDialog({ id }: { id: string }): ReactElement | undefined {
  const form = useQuery('conditionForm', id);
  return form && <Condition {...form} />;
}
