import { isLaptop } from '../../link/laptop';
import type { Offer } from '../../link/terms';
import { useLink } from './status';

/** Only Coldtrail's own server can offer a link, and it serves the app at its root. */
async function addressesOffered(): Promise<Offer['addresses']> {
  if (!isLaptop(location.hostname) || location.pathname !== '/') return null;
  try {
    return ((await (await fetch('/link')).json()) as Offer).addresses;
  } catch {
    return null;
  }
}

/** Starts the link if the server offers one. Asking again finds a restarted server or a new network. */
export async function lookForLink(): Promise<void> {
  if (useLink.getState().status === 'guest') return;
  const addresses = await addressesOffered();
  if (addresses) {
    useLink.setState({ addresses });
    (await import('./owner')).openLink();
  } else if (useLink.getState().status === 'looking') useLink.setState({ status: 'off' });
}

export function watchForLink(): void {
  void lookForLink();
  addEventListener('focus', () => void lookForLink());
}
