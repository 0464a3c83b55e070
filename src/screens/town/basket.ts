import { create } from 'zustand';
import { recall, remember } from '../../app/remembered';
import { useApp } from '../../app/store';
import type { CommandOf } from '../../rules/play/command-list';
import type { OfferView } from '../../views/town/shop';
import { announce } from '../../ui/announce';

export type Line = CommandOf<'trade'>['lines'][number];
export type Tab = 'shop' | 'place';

interface Draft {
  /** The campaign that it belongs to, and the place where its prices were agreed. */
  campaign?: string;
  at?: string | null;
  lines: Line[];
  payer: string;
  seat: boolean;
  shelf: OfferView['shelf'];
  /** Null until the DM picks one. */
  tab: Tab | null;
  /** A place that the DM has opened in place of the party's own, until they leave Town. */
  visiting: string | null;
}

const EMPTY: Draft = { lines: [], payer: 'purse', seat: true, shelf: 'supplies', tab: null, visiting: null };

/** The basket is a draft and no part of the campaign. It outlives the screen, so that another can fill it, and a reload. */
export const useBasket = create<Draft>(() => ({
  ...EMPTY,
  ...(JSON.parse(recall('basket') ?? '{}') as Partial<Draft>),
}));
useBasket.subscribe((draft) => remember('basket', draft.lines.length ? JSON.stringify(draft) : null));

/** The baskets of the groups that are not shown, by campaign and group. */
const setAside = new Map<string, Draft>();

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  const [now, was] = [snapshot?.shell, old?.shell];
  if (!now || now.id !== was?.id || now.group === was.group) return;
  setAside.set(`${was.id} ${was.group}`, useBasket.getState());
  useBasket.setState(setAside.get(`${now.id} ${now.group}`) ?? { ...EMPTY, at: undefined });
});

function followTheParty(): void {
  const { snapshot } = useApp.getState();
  if (!snapshot) return;
  const { campaign, at: agreedAt, lines } = useBasket.getState();
  const at = snapshot.views.town?.at;
  if (snapshot.shell.id !== campaign) useBasket.setState({ ...EMPTY, campaign: snapshot.shell.id, at });
  else if (at !== undefined && at !== agreedAt) {
    // A price that was haggled over holds only where it was agreed.
    useBasket.setState({ at, lines: lines.map((line) => ({ ...line, priceGp: null })) });
  }
}
followTheParty();
useApp.subscribe(followTheParty);

/** The last purchase, for as long as Undo or Redo can reach it. */
let paid: { campaign: string; step: number; label: string | null; lines: Line[] } | null = null;

/** Empties the basket, until the purchase is undone. */
export function markPaid(lines: Line[]): void {
  const shell = useApp.getState().snapshot?.shell;
  paid = shell ? { campaign: shell.id, step: shell.stepsDone, label: shell.undo, lines } : null;
  setLines([]);
}

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  const [now, was] = [snapshot?.shell, old?.shell];
  if (!paid || now?.id !== paid.campaign || !was || now.stepsDone === was.stepsDone) return;
  if (Math.max(now.stepsDone, was.stepsDone) !== paid.step) return;
  const { lines } = useBasket.getState();
  if (now.stepsDone < paid.step) {
    if (!lines.length) setLines(paid.lines);
  } else if (now.undo !== paid.label) paid = null;
  else if (lines === paid.lines) setLines([]);
});

function setLines(lines: Line[]): void {
  useBasket.setState({ lines, tab: 'shop' });
}

/** What the basket has held since the game's last action. Anything older is behind that action. */
let held: Record<'undo' | 'redo', Line[][]> = { undo: [], redo: [] };

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  const [now, was] = [snapshot?.shell, old?.shell];
  if (now?.id !== was?.id || now?.group !== was?.group || now?.stepsDone !== was?.stepsDone)
    held = { undo: [], redo: [] };
});

/** Replaces what the basket holds, and has Town open at the shop. */
export function fillBasket(lines: Line[]): void {
  held = { undo: [...held.undo, useBasket.getState().lines], redo: [] };
  setLines(lines);
}

/** False if there is no change to take back, or to make again. */
export function stepBasket(history: 'undo' | 'redo'): boolean {
  const lines = held[history].pop();
  if (!lines) return false;
  held[history === 'undo' ? 'redo' : 'undo'].push(useBasket.getState().lines);
  setLines(lines);
  announce(`${history === 'undo' ? 'Undone' : 'Redone'}: a change to the basket.`);
  return true;
}

export function visit(place: string): void {
  useBasket.setState({ visiting: place, tab: 'place' });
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
