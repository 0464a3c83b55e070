import { useState, type ReactElement } from 'react';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields';

import { singleKeys } from './single-keys';

interface Shortcut {
  name: string;
  keys: string[];
}

function Row({ name, keys }: Shortcut): ReactElement {
  return (
    <div className="flex min-h-9 items-center justify-between gap-3 border-t">
      <dt>{name}</dt>
      <dd className="flex shrink-0 gap-1.5">
        {keys.map((key) => (
          <kbd key={key} className="min-w-7 rounded-md bg-raised px-1.5 py-0.5 text-center font-sans text-sm">
            {key}
          </kbd>
        ))}
      </dd>
    </div>
  );
}

export default function ShortcutsDialog({
  shortcuts,
}: {
  shortcuts: Record<string, Shortcut[]>;
}): ReactElement {
  const [on, setOn] = useState(singleKeys.areOn);
  return (
    <Dialog title="Keyboard shortcuts">
      <DialogBody>
        {Object.entries(shortcuts).map(([group, listed]) => (
          <section key={group} aria-label={group}>
            <h3 className="mb-1 text-small font-semibold text-accent">{group}</h3>
            <dl className="grid gap-x-6 @lg:grid-cols-2">
              {listed.map((shortcut) => (
                <Row key={shortcut.name} {...shortcut} />
              ))}
            </dl>
          </section>
        ))}
        <p className="text-sm text-muted">
          The main action is the coloured button along the bottom, or that of a rescue. On a Mac, Ctrl is ⌘.
        </p>
        <CheckField
          label="Use the shortcuts that are a single key"
          value={on}
          onChange={(wanted) => {
            singleKeys.switch(wanted);
            setOn(wanted);
          }}
        />
      </DialogBody>
    </Dialog>
  );
}
