/** Tab goes on from here, though it is no stop of its own. */
function settleOn(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** The first match that is not part of a screen kept out of sight. */
export function inSight(selector: string): HTMLElement | null {
  return document.querySelector(`${selector}:not([data-screen=kept] *)`);
}

export function focusHeading(): void {
  settleOn(inSight('h1'));
}

const PARTS = '[role=group], section, header, dialog';

/**
 * When the focused control goes or is disabled, the focus moves to the nearest part of the page that held it, or else
 * to the heading. Not to a neighbour, which one more press of Enter would set off.
 */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [held] = path;
    if (!held || (held.isConnected && !held.matches(':disabled'))) return;
    // A tab can be drawn afresh with its page.
    const sameTab = held.hasAttribute('aria-pressed')
      ? [
          ...document.querySelectorAll<HTMLElement>('[aria-pressed=true]:enabled:not([data-screen=kept] *)'),
        ].find((tab) => tab.textContent === held.textContent)
      : undefined;
    const part = sameTab ?? path.find((element) => element.isConnected && element.matches(PARTS));
    if (part) settleOn(part);
    else focusHeading();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
