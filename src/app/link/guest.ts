import { create } from 'zustand';
import type { PlayersView } from '../../views/players/view';
import type { ToPlayers } from '../../link/messages';
import { Line, type LineState } from './line';

interface GuestState {
  line: LineState;
  /** A remote's taps that the laptop has not answered. */
  taps: number;
  view: PlayersView | null;
}

export const useGuest = create<GuestState>(() => ({ line: 'connecting', taps: 0, view: null }));

export function joinAsPlayers(token: string): void {
  new Line<ToPlayers>('players', token, {
    heard: ({ view }) => useGuest.setState({ view: view as PlayersView | null }),
    changed: (line) => useGuest.setState({ line }),
  });
}
