import { Flag, MapPin } from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { TimeField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import type { UntilForm } from '../../views/calendar/queries';
import { CommandDialog } from '../shared/CommandDialog';
import { DateFields } from '../shared/DateFields';
import { CloseContext } from '../../ui/close-context';

const CHOICE = 'min-h-13 justify-start';

function Form({ places, events, setting, months }: UntilForm): ReactElement {
  const close = useContext(CloseContext);
  const { draft, bind } = useEdits(setting, 'until.');
  const go = (until: CommandOf<'travelUntil'>['until']): void =>
    void run({ type: 'travelUntil', until }).then(close);
  return (
    <CommandDialog
      title="Travel until…"
      width="narrow"
      submit="Travel until then"
      command={{ type: 'travelUntil', until: { kind: 'time', ...draft } }}
    >
      <p className="text-sm text-muted">
        By the usual routine: eight hours a day, camp and a long rest. It stops sooner for anything that needs
        you.
      </p>
      <div className="grid grid-cols-1 gap-2">
        {places.map(({ id, name, hint }) => (
          <Button
            key={id}
            label={name}
            hint={hint}
            icon={MapPin}
            className={CHOICE}
            onClick={() => go({ kind: 'place', place: id })}
          />
        ))}
        {events.map(({ id, name, hint }) => (
          <Button
            key={id}
            label={name}
            hint={hint}
            icon={Flag}
            className={CHOICE}
            onClick={() => go({ kind: 'event', event: id })}
          />
        ))}
      </div>
      <div className="grid grid-cols-2 gap-3">
        <TimeField label="Or a time" {...bind('time')} />
        <DateFields months={months} {...bind('date')} />
      </div>
    </CommandDialog>
  );
}

export default function UntilDialog(): ReactElement | undefined {
  const form = useQuery('untilForm');
  return form && <Form {...form} />;
}
