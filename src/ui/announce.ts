import { topDialog } from './modal';

/** Long enough for a form to close, and for the tap's own result to be painted first. */
const DELAY_MS = 150;
/** Then it goes, so that nobody who reads through the page comes upon old news. */
const KEPT_MS = 5000;

/** Has screen readers say `text`, and gives a way to take it back before they do. */
export function announce(text: string): () => void {
  const timer = setTimeout(() => {
    if (!text) return;
    const line = Object.assign(document.createElement('p'), { textContent: text });
    // A modal dialog silences all that is outside it, so each has a log of its own.
    (topDialog() ?? document).querySelector('[role=log]')?.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }, DELAY_MS);
  return () => clearTimeout(timer);
}
