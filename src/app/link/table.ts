import { create } from 'zustand';
import { isLaptop } from '../../link/laptop';
import type { Guest, Tokens } from '../../link/messages';
import type { Offer } from '../../link/terms';
import type { LineState } from './line';

interface TableState {
  /** `off` is a server without `--table`, or none at all. A `guest` is itself at the far end of a link. */
  status: 'looking' | 'off' | 'guest' | LineState;
  addresses: string[];
  guests: Guest[];
  tokens: Tokens | null;
}

export const useTable = create<TableState>(() => ({
  status: 'looking',
  addresses: [],
  guests: [],
  tokens: null,
}));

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
export async function lookForTable(): Promise<void> {
  if (useTable.getState().status === 'guest') return;
  const addresses = await addressesOffered();
  if (addresses) {
    useTable.setState({ addresses });
    (await import('./owner')).openTable();
  } else if (useTable.getState().status === 'looking') useTable.setState({ status: 'off' });
}

export function watchForTable(): void {
  void lookForTable();
  addEventListener('focus', () => void lookForTable());
}
