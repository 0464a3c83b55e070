import { Eye, Merge, Settings2, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { showGroup } from './show';
import { useShell } from '../../app/store';
import type { GroupLine } from '../../views/groups/lines';
import type { GroupsView } from '../../views/groups/strip';
import { Button } from '../../ui/Button';
import { TINTS } from '../../ui/tones';
import { StandingOrder } from './StandingOrder';

const openGroups = dialog(() => import('./GroupsDialog'));

/** With more, their orders are only in the dialog. */
const ROOMY = 3;

function Tab({
  line,
  isShown,
  isWatched,
}: {
  line: GroupLine;
  isShown: boolean;
  isWatched: boolean;
}): ReactElement {
  const { id, name, status, troubles } = line;
  const [worst] = troubles;
  const isGrave = worst?.tone === 'bad';
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isShown) ref.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isShown]);
  const said = [
    status,
    ...troubles.map(({ text }) => text),
    ...(isWatched ? ['The players see this group'] : []),
  ].join('. ');
  const chip = (look: string): ReactElement | undefined =>
    worst && (
      <span className={`truncate rounded-md px-1.5 text-xs ${TINTS[worst.tone]} ${look}`}>
        {worst.text}
        {troubles.length > 1 && ` +${troubles.length - 1}`}
      </span>
    );
  return (
    <button
      ref={ref}
      type="button"
      aria-label={`Show ${name}`}
      aria-description={said}
      aria-pressed={isShown}
      title={said}
      className="@container min-h-11 min-w-0 flex-1 rounded-xl px-2.5 text-left leading-tight aria-pressed:bg-accent/15 aria-pressed:inset-ring aria-pressed:inset-ring-accent/60"
      onClick={() => isShown || void showGroup(id)}
    >
      <span className="flex items-center gap-1.5 text-sm">
        <b className={`truncate font-semibold ${isShown ? 'text-accent' : ''}`}>{name}</b>
        {isWatched && <Eye size={14} className="shrink-0 text-muted" />}
        {worst && !isGrave && <TriangleAlert size={14} className="shrink-0 text-warn @3xs:hidden" />}
        {chip('max-w-[60%] shrink-0 @max-3xs:hidden')}
      </span>
      {/* A narrow tab gives up its status only for a grave trouble. */}
      {isGrave && chip('block w-fit max-w-full @3xs:hidden')}
      <span className={`block truncate text-xs text-muted ${isGrave ? '@max-3xs:hidden' : ''}`}>
        {status}
      </span>
    </button>
  );
}

/** Chooses whose dashboards show, and says how the others fare. */
export function GroupStrip({ groups: { lines, playersSee } }: { groups: GroupsView }): ReactElement {
  const shown = useShell((shell) => shell.group);
  return (
    <section aria-label="Groups" className="flex shrink-0 gap-1.5 border-b px-3 py-1 sm:px-4">
      <ul className="flex min-w-0 flex-1 gap-1.5 overflow-x-auto">
        {lines.map((line) => (
          <li
            key={line.id}
            className={`flex basis-0 rounded-xl bg-card ${line.id === shown ? 'min-w-28 grow-3 max-sm:grow-2' : 'min-w-36 grow-3'}`}
          >
            <Tab line={line} isShown={line.id === shown} isWatched={line.id === playersSee} />
            {line.id !== shown && lines.length <= ROOMY && (
              <div className="flex shrink-0 gap-1 max-lg:hidden">
                <StandingOrder line={line} className="bg-card!" />
                {line.canJoin && (
                  <Button
                    label={`Join ${line.name}`}
                    text={lines.length < ROOMY ? 'Join' : ''}
                    icon={Merge}
                    look="quiet"
                    onClick={() => void run({ type: 'joinGroup', other: line.id })}
                  />
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      <Button label="All groups" text="" icon={Settings2} {...openGroups.onTap({})} />
    </section>
  );
}
