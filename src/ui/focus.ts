/** Tab goes on from here, though it is no stop of its own. */
function settleOn(
  element: HTMLElement | null | undefined,
  options: FocusOptions = { preventScroll: true },
): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}

export function focusHeading(): void {
  settleOn(document.querySelector('h1'));
}

/** Moves to the card after or before the focus, and round from the last to the first. */
export function focusCard(step: 1 | -1): void {
  const cards = [...document.querySelectorAll<HTMLElement>('main :is(section, [aria-label=Actions])')];
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  if (step < 0) cards.reverse();
  const here = document.activeElement ?? document.body;
  settleOn(cards.find((card) => here.compareDocumentPosition(card) & side) ?? cards[0], {});
}

const PARTS = '[role=group], fieldset, section, header, dialog';

/** An element and all that hold it, from the inside out. They outlast its removal from the page. */
export function pathOf(element: Element | null): HTMLElement[] {
  if (!element) return [];
  return [...(element instanceof HTMLElement ? [element] : []), ...pathOf(element.parentElement)];
}

function isLost(control: HTMLElement): boolean {
  return !control.isConnected || control.matches(':disabled');
}

/**
 * Focuses a control. If it has gone or is disabled, the focus moves to the nearest part of the page that held it, or
 * else to the heading. Not to a neighbour, which one more press of Enter would set off.
 */
export function focusNear([control, ...holders]: HTMLElement[]): void {
  if (control && !isLost(control)) control.focus({ preventScroll: true });
  else {
    // A tab can be drawn afresh with its page.
    const sameTab = control?.hasAttribute('aria-pressed')
      ? [...document.querySelectorAll<HTMLElement>('[aria-pressed=true]:enabled')].find(
          (tab) => tab.textContent === control.textContent,
        )
      : undefined;
    settleOn(sameTab ?? holders.find((holder) => holder.isConnected && holder.matches(PARTS)));
  }
  if (document.activeElement === document.body || document.activeElement?.matches(':disabled'))
    focusHeading();
}

/** Keeps the focus from falling out of the page with the control that had it. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', ({ target }) => (path = pathOf(target as Element)));
  new MutationObserver(() => {
    if (path[0] && isLost(path[0])) focusNear(path);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
