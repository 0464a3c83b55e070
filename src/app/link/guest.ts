import { create } from 'zustand';
import type { PlayersView } from '../../views/players/view';
import type { ToPlayers } from '../../link/messages';
import { keepTiles } from '../tiles';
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
    heard: (message) =>
      message.type === 'tiles'
        ? keepTiles(message.tiles)
        : useGuest.setState({ view: message.view as PlayersView | null }),
    changed: (line) => useGuest.setState({ line }),
  });
}
