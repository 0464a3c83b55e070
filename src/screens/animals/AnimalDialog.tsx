import { useContext, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { Command } from '../../rules/play/command-list';
import type { AnimalCard } from '../../views/animal-forms';
import { Button } from '../../ui/Button';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, RemoveAction } from '../shared/CommandDialog';
import { CloseContext } from '../../ui/close-context';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField } from '../../ui/fields/NumberField';
import { Stepper } from '../../ui/fields/Stepper';

export const RATINGS = [1, 2, 3, 4].map((value) => ({ value, label: `${value}: a check every ${value} h` }));

function StatBlock({ breed, figures, scores, notes }: AnimalCard): ReactElement {
  return (
    <section aria-label="Stat block" className="space-y-2 rounded-2xl bg-page p-3 text-sm">
      <h3 className="font-semibold">{breed}</h3>
      {[figures, scores].map((row, index) => (
        <dl key={index} className="grid auto-cols-fr grid-flow-col text-center">
          {row.map(([label, value]) => (
            <div key={label}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      ))}
      <p className="text-small text-muted">{notes.join(' ')}</p>
    </section>
  );
}

function Handling({ animal, harnesses, handlers, hasTemper }: AnimalCard): ReactElement | false {
  const close = useContext(CloseContext);
  const now = (command: Command): void => void run(command).then(close);
  const { id, kind, hitchedTo, ratingKnown, looseMinutes, fedItself } = animal;
  if (kind === 'axebeak') {
    return (
      <div className="flex flex-wrap gap-2">
        {hasTemper && !ratingKnown && (
          <SelectField
            label="Size it up"
            hideLabel
            className="flex-1"
            value=""
            choices={[{ value: '', label: 'Who sizes it up?' }, ...handlers]}
            actsAtOnce
            onChange={(member) => now({ type: 'assessAxebeak', animal: id, member })}
          />
        )}
        <Button
          label="Turn it loose to feed"
          disabled={looseMinutes !== null || fedItself}
          onClick={() => now({ type: 'turnLoose', animal: id })}
        />
      </div>
    );
  }
  const moves = [...harnesses, { value: null, label: 'Out of harness' }].filter(
    ({ value }) => value !== hitchedTo,
  );
  return (
    moves.length > 0 && (
      <Fieldset legend="Move to" className="flex flex-wrap gap-1.5">
        {moves.map(({ value, label }) => (
          <Button
            key={value}
            label={label}
            className="max-w-full"
            onClick={() => now({ type: 'editAnimal', animal: id, hitchedTo: value })}
          />
        ))}
      </Fieldset>
    )
  );
}

function AnimalSheet(card: AnimalCard): ReactElement {
  const { animal } = card;
  const { id, kind, name, dead, lost } = animal;
  const { draft, edits, bind, change } = useEdits({
    name,
    female: animal.female,
    hp: animal.hp,
    dead,
    exhaustion: animal.exhaustion,
    daysWithoutFood: animal.daysWithoutFood,
    lost,
    riding: animal.riding,
    rating: animal.rating,
    ratingKnown: animal.ratingKnown,
    troikaTrained: animal.troikaTrained,
  });
  return (
    <CommandDialog
      title={name}
      submit="Save"
      command={{ type: 'editAnimal', animal: id, ...edits }}
      actions={(send) => <RemoveAction send={send} command={{ type: 'removeFromStable', id }} />}
    >
      {!dead && !lost && <Handling {...card} />}
      <StatBlock {...card} />
      <div className="grid grid-cols-2 items-end gap-2 @lg:grid-cols-[2fr_1fr_1fr]">
        <TextField label="Name" className="@max-lg:col-span-2" {...bind('name')} />
        <NumberField label="Hit points" {...bind('hp')} />
        <NumberField label="Days without food" kind="decimal" {...bind('daysWithoutFood')} />
        {card.hasTemper && <SelectField label="Behavior rating" choices={RATINGS} {...bind('rating')} />}
        {card.hasTemper && (
          <CheckField label="The players know it" className="@lg:col-span-2" {...bind('ratingKnown')} />
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-5">
        <Stepper
          label="Exhaustion"
          max={6}
          text={`Exhaustion ${draft.exhaustion.length}`}
          value={draft.exhaustion.length}
          onChange={(level) =>
            change({ exhaustion: [...draft.exhaustion, 'other' as const].slice(0, level) })
          }
        />
        {kind === 'dog' && <CheckField label="Female" {...bind('female')} />}
        {kind === 'dog' && <CheckField label="Rides" {...bind('riding')} />}
        {kind.endsWith('horse') && <CheckField label="Troika-trained" {...bind('troikaTrained')} />}
        <CheckField label="Lost" {...bind('lost')} />
        <CheckField label="Dead" {...bind('dead')} />
      </div>
    </CommandDialog>
  );
}

export default function AnimalDialog({ id }: { id: string }): ReactElement | undefined {
  const card = useQuery('animalCard', id);
  return card && <AnimalSheet {...card} />;
}
