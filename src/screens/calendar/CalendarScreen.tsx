import { Navigation, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useView } from '../../app/store';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Page } from '../shell/Page';
import { EncounterTables } from '../tables/EncounterTables';
import { MonthCard } from './MonthCard';
import { editEvent, editTimetable } from './openers';
import { EventList } from './parts';
import { TimetablesCard } from './TimetablesCard';

const listEvents = dialog(() => import('./AllEventsDialog'));

export default function CalendarScreen(): ReactElement {
  const { month, events, moreEvents, timetables } = useView('calendar');
  const actions = (
    <>
      <Button label="Add an event" icon={Plus} look="primary" {...editEvent.onTap({ id: null, day: null })} />
      <Button
        label="Add a timetable"
        icon={Navigation}
        {...editTimetable.onTap({ id: null, rerouting: false })}
      />
    </>
  );
  return (
    <Page name="Calendar" actions={actions}>
      <MonthCard present={month} />
      <div className="grid items-start gap-3 @3xl:grid-cols-2">
        <Card title="Events">
          {!events.length && (
            <p className="mt-1 text-sm text-muted">
              A ransom due in nine days, or a rite at every new moon. The clock stops for each, and Travel
              says whether a deadline can be met.
            </p>
          )}
          <EventList events={events} />
          {moreEvents > 0 && (
            <Button label="All events" text={`${moreEvents} more`} look="quiet" {...listEvents.onTap({})} />
          )}
        </Card>
        <TimetablesCard timetables={timetables} />
      </div>
      <EncounterTables />
    </Page>
  );
}
