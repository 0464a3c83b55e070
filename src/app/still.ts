import type { Snapshot } from '../engine/views/snapshot';
import { recall, remember } from './remembered';

/*
 * A still is the dashboard as the DM left it. The next start shows its markup, inert, while React loads, and then
 * draws its snapshot while the worker loads.
 */

interface Still {
  build: string;
  markup: string;
  snapshot: Snapshot;
}

/** It fits only the build that made it, and this file's address changes with the build. */
const BUILD = import.meta.url;

export function dropStill(): void {
  remember('still', null);
}

/** With no screen in the address, the app opens on the dashboard that it was left on. */
export function showStill(root: HTMLElement): Snapshot | null {
  const text = recall('still');
  dropStill();
  const still = JSON.parse(text ?? 'null') as Still | null;
  if (still?.build !== BUILD || still.snapshot.shell.id !== recall('campaign')) return null;
  const hash = `#/${still.snapshot.screen}`;
  if (!location.hash) history.replaceState(null, '', hash);
  if (location.hash !== hash) return null;
  root.innerHTML = `<div inert aria-hidden="true">${still.markup}</div>`;
  return still.snapshot;
}

/** The snapshot's screen may be one that is kept out of sight. */
export function keepStill(frame: HTMLElement, { views, ...snapshot }: Snapshot): void {
  const { screen } = snapshot;
  if (!frame.querySelector(`[data-screen][data-phase=${screen}]`)) return;
  const copy = frame.cloneNode(true) as HTMLElement;
  // What a field holds is no part of its markup.
  const options = frame.querySelectorAll('option');
  copy.querySelectorAll('option').forEach((option, i) => (option.defaultSelected = !!options[i]?.selected));
  const inputs = frame.querySelectorAll('input');
  copy.querySelectorAll('input').forEach((input, i) => (input.defaultChecked = !!inputs[i]?.checked));
  for (const slot of copy.querySelectorAll<HTMLElement>('[data-screen]'))
    slot.dataset.screen = slot.dataset.phase === screen ? 'showing' : 'kept';
  for (const link of copy.querySelectorAll<HTMLElement>('nav a'))
    link.ariaCurrent = link.dataset.phase === screen ? 'page' : null;
  for (const unseen of copy.querySelectorAll('[data-screen=kept], .sr-only, option:not([selected])'))
    unseen.remove();
  const still: Still = {
    build: BUILD,
    markup: copy.outerHTML,
    snapshot: { ...snapshot, views: { [screen]: views[screen] } },
  };
  remember('still', JSON.stringify(still));
}
