import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { matches } from '../../text/search';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { EventList } from './parts';

const MOST_SHOWN = 100;

export default function AllEventsDialog(): ReactElement | undefined {
  const events = useQuery('allEvents');
  const [sought, setSought] = useState('');
  const found = events?.filter(({ name, when }) => matches(`${name} ${when}`, sought));
  return (
    found && (
      <Dialog title="All events">
        <DialogBody>
          <TextField label="Search" type="search" value={sought} onChange={setSought} />
          <EventList events={found.slice(0, MOST_SHOWN)} />
          <p role="status" className="text-sm text-muted">
            {found.length > MOST_SHOWN && `${found.length - MOST_SHOWN} more. Search to find them.`}
            {!found.length && 'No event fits.'}
          </p>
        </DialogBody>
      </Dialog>
    )
  );
}
