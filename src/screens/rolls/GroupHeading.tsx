import type { ReactElement } from 'react';
import { useShell } from '../../app/store';
import type { Ask } from '../../views/asks';
import { Button } from '../../ui/Button';
import { showGroup } from '../groups/show';

/** Says whose rolls follow. The panel covers the strip, so their dashboards can be had from here. */
export function GroupHeading({ group: { id, name } }: { group: NonNullable<Ask['group']> }): ReactElement {
  const isShown = useShell((shell) => shell.group === id);
  return (
    <div className="flex min-h-11 items-center justify-between gap-2">
      <h3 className="truncate font-semibold text-accent">{name}</h3>
      {!isShown && (
        <Button label={`Show ${name}`} text="Show" look="quiet" onClick={() => void showGroup(id)} />
      )}
    </div>
  );
}
