import { MapIcon, PencilRuler, Undo } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { Command } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { LegFields, NEW_LEG } from './LegFields';
import { useNavigate } from '@tanstack/react-router';
import { TINTS } from '../../ui/tones';
import { CloseContext } from '../../ui/close-context';
import { CheckField, TextField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

function TypedRoute(): ReactElement {
  const party = usePartyWord();
  const { draft, bind } = useDraft({ destination: '', town: false, legs: [NEW_LEG] });
  return (
    <CommandDialog title="Type the legs" submit="Set the course" command={{ type: 'typeLegs', ...draft }}>
      <p className="text-sm text-muted">
        They start from where the {party} stands. A new place is added to the map, and its route too once
        travelled.
      </p>
      <TextField label="Destination" first {...bind('destination')} />
      <CheckField label="It is a town, with an inn" {...bind('town')} />
      <LegFields {...bind('legs')} />
    </CommandDialog>
  );
}

export default function RouteDialog({
  canTurnBack,
  typed = false,
}: {
  canTurnBack: boolean;
  typed?: boolean;
}): ReactElement | undefined {
  const close = useContext(CloseContext);
  const navigate = useNavigate();
  const [byRoutes, setByRoutes] = useState(false);
  const places = useQuery('destinations', byRoutes);
  const [typing, setTyping] = useState(typed);
  const choose = (command: Command): void => void run(command).then(close);
  if (typing) return <TypedRoute />;
  return (
    places && (
      <Dialog title="Where to?">
        <DialogBody>
          {!places.length && (
            <p className="text-muted">
              There is no other place yet. Tap a spot on the map, or type the legs.
            </p>
          )}
          <ul className="grid gap-2 @lg:grid-cols-2">
            {places.map(({ id, name, summary, via, badges }, index) => (
              <li key={id} className="min-w-0">
                <button
                  type="button"
                  aria-label={name}
                  data-first={index ? undefined : ''}
                  aria-description={[`${summary} ${via}`, ...badges.map(({ text }) => text)].join('. ')}
                  className="flex size-full flex-col rounded-xl bg-raised px-3.5 py-2 text-left *:max-w-full *:truncate"
                  onClick={() =>
                    choose({ type: 'setDestination', place: id, manner: byRoutes ? 'routes' : 'quickest' })
                  }
                >
                  <span className="font-semibold">{name}</span>
                  <span className="text-small text-muted">{summary}</span>
                  <span className="text-small text-muted">{via || 'direct'}</span>
                  {badges.map(({ text, tone }, at) => (
                    <span
                      key={at}
                      className={`mt-1 w-fit max-w-full rounded-lg px-2 py-0.5 text-small whitespace-normal! ${TINTS[tone]}`}
                    >
                      {text}
                    </span>
                  ))}
                </button>
              </li>
            ))}
          </ul>
          {(byRoutes || places.some(({ acrossCountry }) => acrossCountry)) && (
            <CheckField label="Keep to the routes" value={byRoutes} onChange={setByRoutes} />
          )}
        </DialogBody>
        <DialogActions>
          {canTurnBack && (
            <Button
              label="Turn back"
              icon={Undo}
              className="mr-auto"
              onClick={() => choose({ type: 'turnBack' })}
            />
          )}
          <Button
            label="Pick on the map"
            icon={MapIcon}
            onClick={() => {
              close();
              void navigate({ to: '/map' });
            }}
          />
          <Button
            label="Somewhere else…"
            hint="Type the distances"
            icon={PencilRuler}
            onClick={() => setTyping(true)}
          />
        </DialogActions>
      </Dialog>
    )
  );
}
