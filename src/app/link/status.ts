import { create } from 'zustand';
import type { Guest, Tokens } from '../../link/messages';
import type { LineState } from './line';

interface LinkStatus {
  /** `off` is a server without `--table`, or none at all. A `guest` is itself at the far end of a link. */
  status: 'looking' | 'off' | 'guest' | LineState;
  addresses: string[];
  guests: Guest[];
  tokens: Tokens | null;
}

export const useLink = create<LinkStatus>(() => ({
  status: 'looking',
  addresses: [],
  guests: [],
  tokens: null,
}));
