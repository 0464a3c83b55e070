import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import type { Plan, When } from '../../forecast/plan';
import { Card } from '../../ui/Card';
import { CheckField, SelectField, TimeField } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import type { Draft } from '../../ui/use-draft';
import { LegFields } from '../travel/LegFields';
import { ConductFields, StepperRow } from './ConductFields';

const WAYS = [
  { value: false, label: 'One way' },
  { value: true, label: 'There and back' },
];

const TRIPS = [
  { value: 1000, label: '1,000 trips' },
  { value: 10_000, label: '10,000 trips' },
];

interface WhenProps {
  label: string;
  name: string;
  /** What no day at all is called, and the hour that a day starts with. */
  none: string;
  usualHour: number;
  value: When | null;
  onChange: (when: When | null) => void;
}

function WhenFields({ label, name, none, usualHour, value, onChange }: WhenProps): ReactElement {
  const { days } = useView('plan');
  return (
    <div className="flex items-start gap-2">
      <SelectField
        label={label}
        className="flex-1"
        choices={[{ value: null, label: none }, ...days]}
        value={value?.day ?? null}
        onChange={(day) => onChange(day === null ? null : { day, time: value?.time ?? usualHour * 60 })}
      />
      {value && (
        <TimeField
          label={`${label} at`}
          name={`${name}.time`}
          className="w-36"
          value={value.time}
          onChange={(time) => onChange({ ...value, time })}
        />
      )}
    </div>
  );
}

export function TripCard({ draft, bind }: Draft<Plan>): ReactElement {
  const { destinations, typed, picked, deadlines } = useView('plan');
  const due = Object.values(deadlines).find(
    ({ day, time }) => day === draft.deadline?.day && time === draft.deadline.time,
  );
  const { value: back, onChange: setBack } = bind('back');
  return (
    <Card title="The trip">
      <div className="mt-1 grid gap-x-4 gap-y-2 @lg:grid-cols-2">
        <div className="space-y-2">
          <SelectField
            label="To"
            choices={draft.picked ? [picked, ...destinations] : destinations}
            {...bind('to')}
          />
          {draft.to === typed && <LegFields {...bind('legs')} />}
          <Segments label="Way" value={back} choices={WAYS} onChange={setBack} />
          {back && <StepperRow label="Days spent there" max={30} {...bind('stayDays')} />}
        </div>
        <div className="space-y-2">
          <WhenFields label="Leave" none="Now" usualHour={6} {...bind('leave')} />
          <WhenFields label="Deadline" none="None" usualHour={18} {...bind('deadline')} />
          {due && <p className="line-clamp-2 text-small text-muted">From the calendar: {due.name}</p>}
          <CheckField label="Use the weather as rolled" {...bind('weatherAsRolled')} />
        </div>
      </div>
    </Card>
  );
}

/** Folded away where it would push the answer off a small screen. */
export function ConductCard({ draft, bind, change }: Draft<Plan>): ReactElement {
  const { hasDogs } = useView('plan');
  return (
    <details open={innerWidth >= 1024} className="group @container rounded-2xl bg-card px-3.5">
      <summary className="flex min-h-12 list-none items-center justify-between font-semibold">
        How they travel
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-3 pb-3">
        <ConductFields hasDogs={hasDogs} {...bind('conduct')} />
        <Segments
          label="Trips to play"
          value={draft.trips}
          choices={TRIPS}
          onChange={(trips) => change({ trips })}
        />
      </div>
    </details>
  );
}
