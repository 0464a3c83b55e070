import { focusNear, pathOf } from './focus';

interface Modal {
  dialog: HTMLDialogElement;
  /** Where the focus goes back to. */
  opener: HTMLElement[];
}

const FIELDS = 'form :is(input:not([type=radio]), :checked:not(option), select, textarea):enabled';

/** The last is in front. */
const modals: Modal[] = [];

let isUsingKeys = true;
for (const input of ['pointerdown', 'keydown'])
  addEventListener(input, ({ type }) => (isUsingKeys = type === 'keydown'), true);

/** The dialog that can be used. */
export function topDialog(): HTMLDialogElement | undefined {
  return modals.at(-1)?.dialog;
}

/** A field would bring up a tablet's keyboard, so a tap starts in one only where the dialog asks for it. */
function focusFirst(dialog: HTMLDialogElement): void {
  const find = (selector: string): HTMLElement | null => dialog.querySelector(selector);
  const first =
    find('[data-first]') ?? (isUsingKeys ? (find(FIELDS) ?? find('[type=submit][data-primary]')) : null);
  (first ?? find('button'))?.focus();
  if (first instanceof HTMLInputElement) first.select();
}

/** Gives a way to close it, which also finds the focus a place if the button that opened it has gone. */
export function showInFront(dialog: HTMLDialogElement): () => void {
  const modal = { dialog, opener: pathOf(document.activeElement) };
  modals.push(modal);
  dialog.showModal();
  focusFirst(dialog);

  return () => {
    const above = modals[modals.indexOf(modal) + 1];
    modals.splice(modals.indexOf(modal), 1);
    dialog.close();
    if (above) above.opener = modal.opener;
    else focusNear(modal.opener);
  };
}
