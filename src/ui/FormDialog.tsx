import { useContext, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button';
import { Dialog, DialogActions, DialogBody, type DialogProps } from './Dialog';
import { unreadableIn } from './numbers';
import { FaultContext } from './fields/Field';
import { CloseContext } from './close-context';

interface Fault {
  field: string | null;
  message: string;
}

/** Runs some work for the form: a fault is shown, and anything else closes it, or calls `then` instead. */
export type Send = (
  work: () => Promise<Fault | null | undefined>,
  how?: { then?: () => void; readsNoFields?: boolean },
) => void;

export interface FormDialogProps extends DialogProps {
  submit: string;
  danger?: boolean;
  onSubmit: () => Promise<Fault | null | undefined>;
  /** Other buttons, before the main one. */
  actions?: (send: Send) => ReactNode;
}

export function FormDialog({
  submit,
  danger,
  onSubmit,
  actions,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const close = useContext(CloseContext);
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);

  const send: Send = (work, { then = close, readsNoFields } = {}) => {
    // Not in state, which would draw the form again while the worker's answer waits.
    if (form?.hasAttribute('aria-busy')) return;
    form?.setAttribute('aria-busy', 'true');
    const unreadable = !readsNoFields && unreadableIn(form);
    const outcome = unreadable
      ? Promise.resolve({ field: unreadable.input.name, message: unreadable.message })
      : work();
    void outcome.then((refused) => {
      form?.removeAttribute('aria-busy');
      const field = refused?.field ? form?.elements.namedItem(refused.field) : null;
      // A fault in a field that the form does not show goes to its foot.
      setFault(refused ? { message: refused.message, field: field ? refused.field : null } : null);
      if (field instanceof HTMLElement) {
        field.closest('details')?.setAttribute('open', '');
        field.focus();
      }
      if (!refused) then();
    });
  };

  return (
    <Dialog {...dialog}>
      <form
        ref={setForm}
        noValidate
        onSubmit={(event) => event.preventDefault()}
        // Any edit may have put a field right.
        onChange={() => fault?.field && setFault(null)}
        className="flex min-h-0 flex-col"
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          send(onSubmit);
        }}
      >
        <FaultContext value={fault}>
          <DialogBody>{children}</DialogBody>
        </FaultContext>
        {fault && !fault.field && (
          <p role="alert" className="mx-5 mb-2 line-clamp-4 shrink-0 text-bad">
            {fault.message}
          </p>
        )}
        <DialogActions>
          {actions?.(send)}
          <Button
            type="submit"
            label={submit}
            look={danger ? 'danger' : 'primary'}
            className="min-h-12 px-5 max-sm:grow"
            // Enter in a field clicks this too. A real submit would have the browser read every field for autofill.
            onClick={(event) => {
              event.preventDefault();
              send(onSubmit);
            }}
          />
        </DialogActions>
      </form>
    </Dialog>
  );
}
