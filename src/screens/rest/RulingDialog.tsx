import type { ReactElement } from 'react';
import type { RestView } from '../../views/rest';
import { SelectField, Stepper } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { draftOf, useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

const PERIODS = [
  { value: null, label: 'By the clock' },
  { value: 'day', label: 'Counts as day' },
  { value: 'night', label: 'Counts as night' },
] as const;

const ROWS = [
  { value: 2, label: 'Much better prepared' },
  { value: 1, label: 'Better prepared' },
  { value: 0, label: 'As their gear has it' },
  { value: -1, label: 'Worse prepared' },
  { value: -2, label: 'Much worse prepared' },
];

export default function RulingDialog({
  sleepers,
  ...initial
}: NonNullable<RestView['rulings']> & Pick<RestView, 'sleepers'>): ReactElement {
  const { draft, edits, bind, change } = useEdits(initial);
  return (
    <CommandDialog
      title="Rule on the night’s cold"
      submit="Make the ruling"
      command={{ type: 'ruleOnNight', edits }}
    >
      <p className="text-sm text-muted">For the players’ own ideas. It lasts for this rest only.</p>
      <Segments
        label="Day or night"
        choices={PERIODS}
        value={draft.countsAs}
        onChange={bind('countsAs').onChange}
      />
      {sleepers.map(({ id, name }) => {
        const ruling = draftOf(draft.rulings[id] ?? { rows: 0, dc: 0 }, (next) =>
          change({ rulings: { ...draft.rulings, [id]: next } }),
        );
        const { dc } = ruling.draft;
        return (
          <div key={id} className="flex items-end gap-2">
            <SelectField label={name} choices={ROWS} className="flex-1" {...ruling.bind('rows')} />
            <Stepper
              label={`${name}’s DC`}
              min={-30}
              max={30}
              text={`DC ${dc < 0 ? '−' : '+'}${Math.abs(dc)}`}
              {...ruling.bind('dc')}
            />
          </div>
        );
      })}
    </CommandDialog>
  );
}
