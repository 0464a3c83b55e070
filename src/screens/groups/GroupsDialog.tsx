import { Merge, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { act, run } from '../../app/engine';
import { showGroup } from './show';
import { useShell, useSnapshot } from '../../app/store';
import type { GroupLine } from '../../views/groups/lines';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { TINTS } from '../../ui/tones';
import { StandingOrder } from './StandingOrder';

const rename = dialog(() => import('./RenameGroupDialog'));

const TROUBLES_SHOWN = 8;

function GroupRow({ line }: { line: GroupLine }): ReactElement {
  const { id, name, who, status, troubles, canJoin } = line;
  const isShown = useShell((shell) => shell.group === id);
  return (
    <section aria-label={name} className="flex flex-wrap items-center gap-2 border-t pt-3">
      <div className="min-w-0 flex-1 basis-full text-sm @lg:basis-56">
        <div className="-my-2 flex items-center">
          <h3 className="truncate text-base font-semibold">{name}</h3>
          <Button
            label={`Rename ${name}`}
            text=""
            icon={Pencil}
            look="quiet"
            {...rename.onTap({ id, name })}
          />
        </div>
        <p className="line-clamp-2 text-muted">{who}</p>
        <p className="line-clamp-2">{status}</p>
        <p className="flex flex-wrap gap-1 not-empty:mt-1">
          {troubles.slice(0, TROUBLES_SHOWN).map(({ text, tone }, index) => (
            <span key={index} className={`truncate rounded-md px-1.5 py-0.5 text-xs ${TINTS[tone]}`}>
              {text}
            </span>
          ))}
        </p>
      </div>
      <StandingOrder line={line} />
      {!isShown && (
        <Button
          label={`Join ${name}`}
          text={canJoin ? 'Join' : 'Join…'}
          icon={Merge}
          onClick={() => void run({ type: 'joinGroup', other: id })}
        />
      )}
      <Button
        label={`Show ${name}`}
        text={isShown ? 'Shown' : 'Show'}
        disabled={isShown}
        className="w-20"
        onClick={() => void showGroup(id)}
      />
    </section>
  );
}

export default function GroupsDialog(): ReactElement | null {
  const groups = useSnapshot((snapshot) => snapshot.groups);
  return (
    groups && (
      <Dialog title="Groups">
        <DialogBody>
          <p className="text-sm text-muted">
            While you play one group, the others eat, camp and sleep by themselves. One that has a course
            travels on, unless it is told to stay.
          </p>
          {groups.lines.map((line) => (
            <GroupRow key={line.id} line={line} />
          ))}
          <label className="flex items-center gap-3 border-t pt-3 text-sm">
            <span className="shrink-0">The players’ screen shows</span>
            <Select
              className="flex-1"
              value={groups.playersSee}
              choices={groups.lines.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(id) => void act({ showGroup: id, to: 'players' })}
            />
          </label>
        </DialogBody>
      </Dialog>
    )
  );
}
