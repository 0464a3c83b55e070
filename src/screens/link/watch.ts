import { watchForLink } from '../../app/link/search';
import { useLink } from '../../app/link/status';

/** Runs the table link if the server offers one, and shows the DM the claims of any phones that join it. */
export function watchTheTable(): void {
  const stop = useLink.subscribe(({ guests }) => {
    if (!guests.some(({ role }) => role === 'phone')) return;
    stop();
    void import('./Claims').then(({ showClaimToasts }) => showClaimToasts());
  });
  watchForLink();
}
