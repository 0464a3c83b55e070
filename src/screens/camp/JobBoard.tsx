import { memo, type ReactElement } from 'react';
import { run } from '../../app/engine';
import type { Camper, CampView } from '../../views/camp';
import { Select } from '../../ui/Select';
import { editCondition } from '../shared/Vitals';
import { Explained, Tags } from '../shared/Why';

const COLUMNS =
  'grid items-center gap-x-2 grid-cols-[11.25rem_minmax(0,1fr)] @2xl:grid-cols-[4.75rem_11.25rem_minmax(0,1fr)_8.25rem_minmax(0,1.15fr)]';
const QUIET_SELECT = 'min-h-11 w-full rounded-xl pl-2 text-sm hover:bg-page';

const Row = memo(function Row({ camper }: { camper: Camper }): ReactElement {
  const { id, name, job, jobs, prospect, sleepsIn, shelter, shelters, tonight } = camper;
  const automatic = { value: null, label: sleepsIn ? 'The best that is free' : shelter };
  return (
    <li className={`${COLUMNS} border-t`}>
      <button
        type="button"
        className="min-h-11 truncate text-left font-semibold @max-2xl:col-span-2 @max-2xl:-mb-3"
        {...editCondition.onTap({ id })}
      >
        {name}
      </button>
      <Select
        aria-label={`${name}’s job`}
        look={`${QUIET_SELECT} ${job === 'nothing' ? 'text-muted' : 'font-medium text-accent'}`}
        value={job}
        choices={jobs}
        onChange={(chosen) => void run({ type: 'setJob', member: id, job: chosen })}
      />
      <div className={`text-small leading-tight ${prospect.warn ? 'text-warn' : ''}`}>
        {prospect.why ? <Explained why={prospect.why}>{prospect.text}</Explained> : prospect.text}
      </div>
      <Select
        aria-label={`${name}’s shelter`}
        look={QUIET_SELECT}
        value={sleepsIn}
        choices={[automatic, ...shelters.filter((other) => sleepsIn || other.label !== shelter)]}
        onChange={(chosen) => void run({ type: 'chooseShelter', member: id, shelter: chosen })}
      />
      <Tags badges={tonight} className="py-1" />
    </li>
  );
});

export function JobBoard({ campers, shift }: Pick<CampView, 'campers' | 'shift'>): ReactElement {
  return (
    <section aria-label="Jobs" className="@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5">
      <div className={`${COLUMNS} pb-1 text-small text-muted`}>
        <h2 className="text-body font-semibold text-ink">Jobs</h2>
        <Select
          aria-label="How long the jobs take"
          className="-my-3"
          look="min-h-11 w-full rounded-xl pl-2"
          value={shift.minutes}
          choices={shift.choices}
          onChange={(minutes) => void run({ type: 'setShift', minutes })}
        />
        <p className="@max-2xl:hidden">Odds and yield</p>
        <p className="pl-2 @max-2xl:hidden">Shelter</p>
        <p className="@max-2xl:hidden">Tonight</p>
      </div>
      <ul>
        {campers.map((camper) => (
          <Row key={camper.id} camper={camper} />
        ))}
      </ul>
    </section>
  );
}
