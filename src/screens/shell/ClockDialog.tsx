import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { ClockForm } from '../../views/clock';
import type { MealRuling } from '../../rules/play/time/clock-meals';
import { NumberField, SelectField, TimeField } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

function Clock({ calendar, date: today, dayNumber, time: now, months }: ClockForm): ReactElement {
  const date = useEdits({ ...today, day: calendar === 'days' ? dayNumber : today.day }, 'date.');
  const { draft, bind } = useEdits({ time: now });
  const festival =
    calendar === 'harptos' && months.some((month) => month.value === date.draft.month && month.festival);
  const setting = { date: { calendar, ...date.draft }, ...draft };
  const question = useQuery('clockMeals', setting);
  const [chosen, setChosen] = useState<MealRuling>();
  const meals = (question?.choices.find(({ value }) => value === chosen) ?? question?.choices[0])?.value;
  return (
    <CommandDialog
      title="Set the time"
      width="narrow"
      submit="Set the clock"
      command={{ type: 'setClock', ...setting, meals }}
    >
      <div className="grid grid-cols-2 gap-3">
        <TimeField label="Time" {...bind('time')} />
        {!festival && <NumberField label="Day" {...date.bind('day')} />}
        {calendar === 'harptos' && (
          <>
            <SelectField label="Month" choices={months} className="col-start-1" {...date.bind('month')} />
            <NumberField label="Year" {...date.bind('year')} />
          </>
        )}
      </div>
      {question && (
        <div className="space-y-1.5">
          <p role="status">{question.text}</p>
          <Segments label="Meals" choices={question.choices} value={meals} onChange={setChosen} />
        </div>
      )}
      <p className="text-sm text-muted">
        This only moves the hands: nobody tires or freezes. To let time pass, use Halt.
      </p>
    </CommandDialog>
  );
}

export default function ClockDialog(): ReactElement | undefined {
  const form = useQuery('clockForm');
  return form && <Clock {...form} />;
}
