import { create } from 'zustand';
import { useApp } from '../../app/store';
import type { CommandOf } from '../../engine/commands';

export type Line = CommandOf<'trade'>['lines'][number];
export type Tab = 'shop' | 'place' | 'map';

interface Draft {
  lines: Line[];
  payer: string;
  seat: boolean;
  /** Null until the DM picks one. */
  tab: Tab | null;
}

const EMPTY: Draft = { lines: [], payer: 'purse', seat: true, tab: null };

/** The basket is a draft and no part of the campaign. It outlives the screen, so that another can fill it. */
export const useBasket = create<Draft>(() => EMPTY);

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  if (snapshot?.shell.id !== old?.shell.id) useBasket.setState(EMPTY);
  else if (snapshot?.views.town?.at !== old?.views.town?.at) {
    // A price that was haggled over holds only where it was agreed.
    useBasket.setState(({ lines }) => ({ lines: lines.map((line) => ({ ...line, priceGp: null })) }));
  }
});

/** Replaces what the basket holds, and has Town open at the shop. */
export function fillBasket(lines: Line[]): void {
  useBasket.setState({ lines, tab: 'shop' });
}

export function changeLine(offer: string, change: Partial<Line>): void {
  const { lines } = useBasket.getState();
  fillBasket(
    lines.some((line) => line.offer === offer)
      ? lines.map((line) => (line.offer === offer ? { ...line, ...change } : line))
      : [...lines, { offer, count: 1, ...change }],
  );
}

export function dropLine(offer: string): void {
  fillBasket(useBasket.getState().lines.filter((line) => line.offer !== offer));
}
