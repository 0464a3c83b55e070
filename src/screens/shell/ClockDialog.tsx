import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { ClockForm } from '../../views/clock';
import type { MealRuling } from '../../rules/play/time/clock-meals';
import { Segments } from '../../ui/Select';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { DateFields } from '../shared/DateFields';
import { CheckField, TimeField } from '../../ui/fields/plain';

function Clock({ setting: now, months }: ClockForm): ReactElement {
  const { draft: setting, bind } = useEdits(now);
  const passes = useQuery('clockPasses', setting);
  const question = useQuery('clockMeals', setting);
  const [chosen, setChosen] = useState<MealRuling>();
  const meals = (question?.choices.find(({ value }) => value === chosen) ?? question?.choices[0])?.value;
  const wages = useQuery('clockWages', { setting, meals });
  const [paysWages, setPaysWages] = useState(false);
  return (
    <CommandDialog
      title="Set the time"
      width="narrow"
      submit="Set the clock"
      command={{ type: 'setClock', ...setting, meals, paysWages }}
    >
      <div className="grid grid-cols-2 gap-3">
        <TimeField label="Time" {...bind('time')} />
        <DateFields months={months} {...bind('date')} />
      </div>
      <p role="status" className="text-sm text-warn empty:hidden">
        {passes}
      </p>
      {question && (
        <div className="space-y-1.5">
          <p role="status">{question.text}</p>
          <Segments label="Meals" choices={question.choices} value={meals} onChange={setChosen} />
        </div>
      )}
      {wages && <CheckField label={wages} value={paysWages} onChange={setPaysWages} />}
      <p className="text-sm text-muted">
        This moves the hands: nobody tires or freezes. To let time pass, use Halt.
      </p>
    </CommandDialog>
  );
}

export default function ClockDialog(): ReactElement | undefined {
  const form = useQuery('clockForm');
  return form && <Clock {...form} />;
}
