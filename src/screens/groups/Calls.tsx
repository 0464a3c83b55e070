import { ArrowRightLeft, Merge } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { Call, GroupsView } from '../../views/groups/strip';
import { Button } from '../../ui/Button';
import { DayStep } from '../shared/DayStep';
import { useLeadOn } from '../shared/use-lead-on';
import { showGroup } from './show';

function useGoTo(): (call: Call) => Promise<void> {
  const leadOn = useLeadOn();
  return ({ id, inScene }) =>
    leadOn(
      '/hazard',
      showGroup(id).then((isShown) => isShown && inScene),
    );
}

/** Goes with the reason why the clock stopped. */
export function StoppedFor({ groups }: { groups: GroupsView }): ReactElement {
  const goTo = useGoTo();
  return (
    <div className="flex flex-wrap gap-1.5">
      {groups.stoppedFor
        .filter(({ canJoin }) => canJoin)
        .map(({ id, name }) => (
          <Button
            key={`join ${id}`}
            label={`Join up with ${name}`}
            icon={Merge}
            look="primary"
            className="max-w-full"
            onClick={() => void run({ type: 'joinGroup', other: id })}
          />
        ))}
      {groups.stoppedFor.map((call) => (
        <Button
          key={call.id}
          label={`Go to ${call.name}`}
          className="max-w-full"
          onClick={() => void goTo(call)}
        />
      ))}
    </div>
  );
}

/** It takes the place of the steps, which would be refused. */
export function HeldBy({ groups: { heldBy } }: { groups: GroupsView }): ReactElement | null {
  const goTo = useGoTo();
  return (
    heldBy && (
      <DayStep
        label={`The clock waits: go to ${heldBy.name}`}
        hint={heldBy.why}
        icon={ArrowRightLeft}
        look="primary"
        className="max-w-full sm:max-w-xl"
        onClick={() => void goTo(heldBy)}
      />
    )
  );
}
