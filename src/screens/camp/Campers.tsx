import { memo, type ReactElement } from 'react';
import { run } from '../../app/engine';
import type { Camper } from '../../engine/views/camp';
import { Select } from '../../ui/Select';
import { editCondition } from '../shared/Vitals';
import { Tags } from '../shared/Why';

const COLUMNS =
  'grid items-center gap-x-2 grid-cols-[minmax(0,1fr)_9.5rem_5rem] @2xl:grid-cols-[6.5rem_9.5rem_5rem_minmax(0,1fr)]';
const QUIET_SELECT = 'min-h-11 w-full rounded-xl pl-2 text-sm hover:bg-page';

const RATIONS = [
  { value: 'full', label: 'Full' },
  { value: 'half', label: 'Half' },
  { value: 'none', label: 'None' },
] as const;

const Row = memo(function Row({ camper, inTown }: { camper: Camper; inTown: boolean }): ReactElement {
  const { id, name, sleepsIn, shelter, shelters, ration, bedroll, badges, tonight } = camper;
  const automatic = { value: null, label: sleepsIn ? 'The best that is free' : shelter };
  const troubles = badges.filter((badge) => badge.tone !== 'good');
  return (
    <li className={`${COLUMNS} border-t`}>
      <button
        type="button"
        className="min-h-11 truncate text-left font-semibold"
        onClick={() => editCondition({ id })}
      >
        {name}
      </button>
      <Select
        aria-label={`${name}’s shelter`}
        look={QUIET_SELECT}
        value={sleepsIn}
        choices={[automatic, ...shelters.filter((other) => sleepsIn || other.label !== shelter)]}
        onChange={(chosen) => void run({ type: 'chooseShelter', member: id, shelter: chosen })}
      />
      <Select
        aria-label={`${name}’s rations`}
        look={QUIET_SELECT}
        value={ration}
        choices={RATIONS}
        onChange={(chosen) => void run({ type: 'setRations', member: id, ration: chosen })}
      />
      <Tags
        badges={[
          ...tonight,
          ...(bedroll || inTown ? [] : [{ text: 'No bedroll', tone: 'plain' } as const]),
          ...troubles,
        ]}
        className="@max-2xl:col-span-3 @max-2xl:pb-2.5 @2xl:py-1"
      />
    </li>
  );
});

export function Campers({ campers, inTown }: { campers: Camper[]; inTown: boolean }): ReactElement {
  return (
    <section aria-label="Party" className="@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5">
      <div className={`${COLUMNS} pb-1 text-[13px] text-muted`}>
        <h2 className="text-[15px] font-semibold text-ink">Party</h2>
        <p className="pl-2">Shelter</p>
        <p className="pl-2">Rations</p>
        <p className="@max-2xl:hidden">Tonight</p>
      </div>
      <ul>
        {campers.map((camper) => (
          <Row key={camper.id} camper={camper} inTown={inTown} />
        ))}
      </ul>
    </section>
  );
}
