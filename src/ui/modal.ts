import { focusNear, pathOf } from './focus';
import { hand } from './hand';

/*
 * A page that turns inert, or back, is restyled whole, and `showModal` has that done before the dialog can be painted.
 * So dialogs are shown plainly, and the page behind follows just after the frame.
 */

interface Modal {
  dialog: HTMLDialogElement;
  /** Where the focus goes back to. */
  opener: HTMLElement[];
}

const LOWEST_LAYER = 20;
const FIELDS = 'form :is(input:not([type=radio]), :checked:not(option), select, textarea):enabled';

/** The last is in front. */
const modals: Modal[] = [];
let behind: HTMLElement[] = [];
/** The last to close, until the focus has gone back. */
let closed: Modal | null = null;

/** The dialog that can be used. */
export function topDialog(): HTMLDialogElement | undefined {
  return modals.at(-1)?.dialog;
}

export function dialogCount(): number {
  return modals.length;
}

function allBut(part: HTMLElement | null | undefined): HTMLElement[] {
  if (!part?.parentElement || part === document.body) return [];
  const others = [...part.parentElement.children].filter((other) => other !== part);
  return [...others.filter((other) => other instanceof HTMLElement), ...allBut(part.parentElement)];
}

function setBehind(parts: HTMLElement[]): void {
  for (const part of new Set([...behind, ...parts])) part.inert = parts.includes(part);
  behind = parts;
}

function catchUp(): void {
  setBehind(allBut(topDialog()));
  if (closed) focusNear(closed.opener);
  closed = null;
}

function afterTheFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

// Should the DM be quicker than the frame.
for (const input of ['pointerdown', 'keydown']) addEventListener(input, catchUp, true);

/** A field would bring up a tablet's keyboard, so a tap starts in one only where the dialog asks for it. */
function focusFirst(dialog: HTMLDialogElement): void {
  const find = (selector: string): HTMLElement | null => dialog.querySelector(selector);
  const first =
    find('[data-first]') ?? (hand.isOnKeys ? (find(FIELDS) ?? find('[type=submit][data-primary]')) : null);
  (first ?? find('button'))?.focus();
  if (first instanceof HTMLInputElement) first.select();
}

/** The dialog's parent must cover the page. Gives a way to close it. */
export function showInFront(dialog: HTMLDialogElement): () => void {
  const modal = { dialog, opener: closed?.opener ?? pathOf(document.activeElement) };
  closed = null;
  modals.push(modal);
  modals.forEach((one, layer) =>
    one.dialog.parentElement?.style.setProperty('z-index', String(LOWEST_LAYER + layer)),
  );
  setBehind(behind.filter((part) => !part.contains(dialog)));
  dialog.show();
  focusFirst(dialog);
  afterTheFrame(catchUp);

  return () => {
    const above = modals[modals.indexOf(modal) + 1];
    modals.splice(modals.indexOf(modal), 1);
    if (above) above.opener = modal.opener;
    else closed = modal;
    // By keyboard, the screen may have the next step to hand the focus to.
    if (hand.isOnKeys) catchUp();
    else afterTheFrame(catchUp);
  };
}
