import { useId, useLayoutEffect, type ComponentProps, type ReactElement } from 'react';
import { useShell } from '../../app/store';
import { Button } from '../../ui/Button';
import { topDialog } from '../../ui/modal';

/** True while the last thing that the DM did was to take a step from the keyboard, or to enter its rolls. */
let handingOn = false;
addEventListener('pointerdown', () => (handingOn = false), true);
addEventListener('keydown', () => (handingOn &&= !!topDialog()), true);

/** A step of the day's round. Taken by keyboard, it hands the focus to the step that is `next`, on whichever screen. */
export function DayStep({
  next = true,
  onClick,
  ...button
}: ComponentProps<typeof Button> & { next?: boolean; onClick: () => void }): ReactElement {
  const id = useId();
  const rolling = useShell((shell) => !!shell.question);
  useLayoutEffect(() => {
    if (next && handingOn && !rolling) document.getElementById(id)?.focus();
  }, [id, next, rolling]);
  return (
    <Button
      {...button}
      id={id}
      onClick={(event) => {
        handingOn = event.detail === 0;
        onClick();
      }}
    />
  );
}
