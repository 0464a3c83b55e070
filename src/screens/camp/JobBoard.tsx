import { memo, useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import type { Camper, CampView } from '../../views/camp';
import type { Badge } from '../../views/parts';
import { Button } from '../../ui/Button';
import { TABLE_ROW } from '../../ui/Card';
import { Select } from '../../ui/Select';
import { editCondition } from '../shared/Vitals';
import { Explained, Tags } from '../shared/Why';

const COLUMNS =
  'grid gap-x-2 grid-cols-[min(9.5rem,50%)_minmax(0,1fr)] @xl:grid-cols-[fit-content(30%)_9rem_fit-content(26%)_7.75rem_minmax(4rem,auto)] @2xl:grid-cols-[fit-content(30%)_10.5rem_fit-content(26%)_8.25rem_minmax(4rem,auto)]';
const QUIET_SELECT = 'min-h-11 w-full rounded-xl pl-2 text-sm hover:bg-page';

const GRAVITY: Badge['tone'][] = ['bad', 'warn', 'plain', 'good'];

/** The gravest warning, and the rest on a tap, so that a hard night leaves the fire and the meal on the screen. */
function Tonight({ name, badges }: { name: string; badges: Badge[] }): ReactElement {
  const [open, setOpen] = useState(false);
  const sorted = badges.toSorted((a, b) => GRAVITY.indexOf(a.tone) - GRAVITY.indexOf(b.tone));
  const more = sorted.slice(1);
  return (
    <>
      <div className="flex min-w-0 items-center justify-between">
        <Tags badges={sorted.slice(0, 1)} />
        {more.length > 0 && (
          <Button
            label={`${more.length} more for ${name} tonight`}
            text={open ? 'Less' : `+${more.length}`}
            look="quiet"
            className="shrink-0 text-sm"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
      </div>
      {open && <Tags badges={more} className="col-span-full justify-end pb-2" />}
    </>
  );
}

const Row = memo(function Row({ camper }: { camper: Camper }): ReactElement {
  const { id, name, job, jobs, prospect, sleepsIn, shelter, shelters, tonight } = camper;
  const automatic = { value: null, label: sleepsIn ? 'The best that is free' : shelter };
  return (
    <li className={`${TABLE_ROW} border-t`}>
      <button
        type="button"
        className="min-h-11 min-w-11 truncate text-left font-semibold @max-xl:col-span-2 @max-xl:-mb-3"
        {...editCondition.onTap({ id })}
      >
        {name}
      </button>
      {jobs.length ? (
        <Select
          aria-label={`${name}’s job`}
          look={`${QUIET_SELECT} ${job === 'nothing' ? 'text-muted' : 'font-medium text-accent'}`}
          value={job}
          choices={jobs}
          onChange={(chosen) => void run({ type: 'setJob', member: id, job: chosen })}
        />
      ) : (
        <p className="pl-2 text-sm text-muted">Separated</p>
      )}
      <div className={`text-small leading-tight text-balance ${prospect.warn ? 'text-warn' : ''}`}>
        {prospect.why ? <Explained why={prospect.why}>{prospect.text}</Explained> : prospect.text}
      </div>
      <Select
        aria-label={`${name}’s shelter`}
        look={QUIET_SELECT}
        value={sleepsIn}
        choices={[automatic, ...shelters.filter((other) => sleepsIn || other.label !== shelter)]}
        onChange={(chosen) => void run({ type: 'chooseShelter', member: id, shelter: chosen })}
      />
      <Tonight name={name} badges={tonight} />
    </li>
  );
});

export function JobBoard({ campers, shift }: Pick<CampView, 'campers' | 'shift'>): ReactElement {
  return (
    <section aria-label="Jobs" className="@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5">
      <div className={COLUMNS}>
        <div className={`${TABLE_ROW} pb-1 text-small text-muted`}>
          <h2 className="text-body font-semibold text-ink">Jobs</h2>
          <Select
            aria-label="How long the jobs take"
            className="-my-3"
            look="min-h-11 w-full rounded-xl pl-2"
            value={shift.minutes}
            choices={shift.choices}
            onChange={(minutes) => void run({ type: 'setShift', minutes })}
          />
          <p className="@max-xl:hidden">Odds and yield</p>
          <p className="pl-2 @max-xl:hidden">Shelter</p>
          <p className="@max-xl:hidden">Tonight</p>
        </div>
        <ul className={TABLE_ROW}>
          {campers.map((camper) => (
            <Row key={camper.id} camper={camper} />
          ))}
        </ul>
      </div>
    </section>
  );
}
