import { X } from 'lucide-react';
import {
  useContext,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Announcements } from './Announcements';
import { Button } from './Button';
import { showInFront, topDialog } from './modal';
import { CloseContext } from './close-context';

const TYPED_IN = 'form :is(textarea, input:not([type=search], [type=checkbox], [type=radio]))';

const WIDTHS = { narrow: 'max-w-md', usual: 'max-w-[39rem]', wide: 'max-w-3xl' };

export interface DialogProps {
  title: string;
  width?: keyof typeof WIDTHS;
  /** Replaces the close button, for a dialog that Escape must not dismiss. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A search field takes Escape to clear itself, and an input method to drop its word. */
function isDismissal({ key, isComposing, target }: KeyboardEvent): boolean {
  const isSearching = target instanceof HTMLInputElement && target.type === 'search' && target.value;
  return key === 'Escape' && !isComposing && !isSearching;
}

export function Dialog({ title, width = 'usual', aside, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useContext(CloseContext);
  const titleId = useId();
  useLayoutEffect(() => (ref.current ? showInFront(ref.current) : undefined), []);

  const [typing, setTyping] = useState<'none' | 'unsaved' | 'warned'>('none');
  const mustStay = !!aside;
  function dismiss(): void {
    if (mustStay) return;
    if (typing === 'unsaved') setTyping('warned');
    else close();
  }
  // Escape is taken here, as a browser lets the page refuse only the first. `onCancel` is for a tablet's Back gesture.
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (topDialog() !== ref.current || event.defaultPrevented) return;
    // A key that is held down must not go on from opening a form to sending it, or from the warning to closing.
    if (
      event.repeat &&
      (event.key === 'Escape' || (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)))
    )
      event.preventDefault();
    else if (isDismissal(event)) {
      event.preventDefault();
      dismiss();
    }
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        dismiss();
      }}
      onInput={({ target }) => (target as Element).matches(TYPED_IN) && setTyping('unsaved')}
      // Browsers let a second Back through, whatever the page says.
      onClose={({ currentTarget: dialog }) => {
        if (!dialog.isConnected || dialog.open) return;
        if (mustStay) dialog.showModal();
        else close();
      }}
      className={`m-auto max-h-[calc(100dvh-1rem)] w-[calc(100%-1rem)] flex-col overflow-auto rounded-3xl border bg-card text-ink shadow-2xl backdrop:bg-black/70 open:flex ${WIDTHS[width]}`}
    >
      <div className="flex min-h-14 shrink-0 items-center justify-between gap-3 pt-2 pr-2 pl-5">
        <h2 id={titleId} className="line-clamp-2 text-xl font-semibold">
          {title}
        </h2>
        {aside ?? <Button label="Close" text="" icon={X} look="quiet" onClick={close} />}
      </div>
      {typing === 'warned' && (
        <p role="alert" className="mx-5 mb-2 shrink-0 rounded-xl bg-warn-fill/15 px-3 py-2 text-sm text-warn">
          What you typed is not saved. Press Escape again to drop it.
        </p>
      )}
      {children}
      <Announcements />
    </dialog>
  );
}

export function DialogBody({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="@container flex min-h-0 flex-col gap-3 overflow-y-auto px-5 pt-1 pb-4 *:shrink-0">
      {children}
    </div>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 px-5 pt-1 pb-5">{children}</div>
  );
}
