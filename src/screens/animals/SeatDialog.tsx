import { useContext, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { SeatingForm } from '../../views/animal-forms';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { Fieldset, SelectField } from '../../ui/fields';
import { DRIVING } from '../party/sheet-fields';
import { CloseContext } from '../../ui/close-context';

type Seat = SeatingForm['members'][number]['seat'];

const CHOICES = 'grid gap-1.5 @md:grid-cols-2';
const CHOICE = 'min-h-12 justify-start! text-sm';

/** Opened on a seat, a member, or a member in a seat. Every choice is one tap. */
export default function SeatDialog({
  member: id,
  seat,
  drivesHorses,
}: {
  member: string | null;
  seat: Seat;
  drivesHorses: boolean;
}): ReactElement | undefined {
  const close = useContext(CloseContext);
  const form = useQuery('seatingForm');
  if (!form) return undefined;
  const member = form.members.find((one) => one.id === id);
  const isThis = (other: Seat): boolean => other?.on === seat?.on && other?.driving === seat?.driving;
  const move = (who: string, to: Seat): void => void run({ type: 'seat', member: who, seat: to }).then(close);
  return (
    <Dialog title={form.seats.find((one) => isThis(one.seat))?.label ?? `Where does ${member?.name} go?`}>
      <DialogBody>
        {member && drivesHorses && (
          <SelectField
            label={`${member.name} with land vehicles`}
            choices={DRIVING}
            value={member.landVehicles}
            onChange={(proficiency) => void run({ type: 'setLandVehicles', member: member.id, proficiency })}
          />
        )}
        {seat && (!member || seat.driving) && (
          <Fieldset legend={member ? 'Change places with' : 'Who sits here?'} className={CHOICES}>
            {form.members
              .filter((other) => !isThis(other.seat))
              .map((other) => (
                <Button
                  key={other.id}
                  label={other.name}
                  hint={other.summary}
                  className={CHOICE}
                  onClick={() => move(other.id, seat)}
                />
              ))}
          </Fieldset>
        )}
        {member && (
          <Fieldset legend={`Move ${member.name} to`} className={CHOICES}>
            {seat && (
              <Button
                label="On foot"
                hint="Walks beside the animals"
                className={CHOICE}
                onClick={() => move(member.id, null)}
              />
            )}
            {form.seats
              .filter((other) => !isThis(other.seat))
              .map((other, index) => (
                <Button
                  key={index}
                  label={other.label}
                  hint={other.sitter}
                  className={CHOICE}
                  onClick={() => move(member.id, other.seat)}
                />
              ))}
          </Fieldset>
        )}
      </DialogBody>
    </Dialog>
  );
}
