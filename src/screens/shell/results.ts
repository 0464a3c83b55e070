import { act } from '../../app/engine';
import { useApp } from '../../app/store';
import type { ShellView } from '../../views/shell';
import { announce } from '../../ui/announce';

/** A day's march can write dozens of lines, and a name can be pages long. */
const MOST_LINES = 5;
const MOST_CHARACTERS = 300;

function spoken(lines: (string | false | null)[]): string {
  return lines.flatMap((line) => (line ? line.slice(0, MOST_CHARACTERS).replace(/\.?$/, '.') : [])).join(' ');
}

function newTime(before: ShellView, { time, date }: ShellView): string | false {
  return date === before.date ? time !== before.time && `It is ${time}` : `It is ${time}, ${date}`;
}

/** `dropped` is the action that was waiting at a roll, which leaves no line only if it is cancelled. */
function resultOf(before: ShellView, after: ShellView, dropped: string | undefined): string {
  if (after.backedUpAt !== before.backedUpAt) return 'Backed up.';
  const news = after.recent
    .filter(({ index, text }) => !before.recent.some((old) => old.index === index && old.text === text))
    .map(({ text }) => text)
    .reverse();
  if (dropped && !news.length) return spoken([`Cancelled: ${dropped}`]);
  const lines = news.filter((text) => text !== after.notice);
  return spoken([
    !news.length && !after.redo && after.undo && `Done: ${after.undo}`,
    newTime(before, after),
    ...lines.slice(-MOST_LINES),
    lines.length > MOST_LINES && 'The journal has more',
    after.notice && `Stopped: ${after.notice}`,
  ]);
}

let takeBack = (): void => undefined;

/** Tells screen readers what each action came to, once its last roll is in. Gives a way to stop. */
export function announceResults(): () => void {
  let settled = useApp.getState().snapshot?.shell;
  return useApp.subscribe(({ snapshot }, { snapshot: old }) => {
    if (!snapshot || !old) return;
    if (snapshot.save === 'failed' && old.save !== 'failed') announce('The last changes are not saved.');
    const { shell, views, revision, groups } = snapshot;
    if (shell.id !== settled?.id) settled = shell;
    else if (shell.group !== old.shell.group && shell.stepsDone === old.shell.stepsDone)
      announce(`Showing ${groups?.lines.find(({ id }) => id === shell.group)?.called}.`);
    // Making a backup moves the revision on and nothing else.
    else if (revision !== old.revision && (shell !== old.shell || views !== old.views)) {
      takeBack = announce(shell.question ? '' : resultOf(settled, shell, old.shell.question?.action));
      if (!shell.question) settled = shell;
    }
  });
}

/** Two snapshots cannot tell a redo from the same action done again, so these are announced by whoever asks. */
export async function undoOrRedo(history: 'undo' | 'redo'): Promise<void> {
  const before = useApp.getState().snapshot?.shell;
  if (!before?.[history] || !(await act({ history }))) return;
  const after = useApp.getState().snapshot?.shell ?? before;
  // With the key held down, `before` is some steps behind.
  const undone = before.question ? before.undo : after.redo;
  takeBack();
  announce(
    spoken([history === 'undo' ? `Undone: ${undone}` : `Redone: ${after.undo}`, newTime(before, after)]),
  );
}
