import { replaceEqualDeep } from '@tanstack/react-router';
import { createContext, useContext } from 'react';
import { create } from 'zustand';
import type { Job } from '../engine/session';
import type { ShellView } from '../engine/views/shell';
import type { Screen, Snapshot, Views } from '../engine/views/snapshot';

interface AppState {
  /** The campaign that the DM chose last. The snapshot is of another until it has opened. */
  campaignId: string | null;
  /** The latest, with the last view of every screen. */
  snapshot: Snapshot | null;
  /** The snapshot as each screen was last sent it. A screen that is out of sight keeps to that, and so costs nothing. */
  sent: Partial<Record<Screen, Snapshot>>;
  /** Something that went wrong outside any form. */
  problem: string | null;
  job: Job | null;
  /** Set once a new version is waiting; calling it switches over. */
  applyUpdate: (() => void) | null;
}

export const useApp = create<AppState>(() => ({
  campaignId: null,
  snapshot: null,
  sent: {},
  problem: null,
  job: null,
  applyUpdate: null,
}));

/** The screen that a component is part of, if any. */
export const ScreenContext = createContext<Screen | null>(null);

/** Unchanged parts keep their identity, so only what changed is drawn again. */
export function receive(fresh: Snapshot): void {
  useApp.setState(({ snapshot: old, sent }) => {
    const isSameCampaign = old?.shell.id === fresh.shell.id;
    const views = { ...(isSameCampaign && old.views), ...fresh.views };
    const snapshot = replaceEqualDeep(old, { ...fresh, views });
    return { snapshot, sent: { ...(isSameCampaign && sent), [fresh.screen]: snapshot } };
  });
}

/** Makes a screen count as out of date, so that it is never shown before the engine has sent it afresh. */
const NO_REVISION = -1;

/** For a screen that is out of sight: its view as a tap may be about to make it, for the real one to be compared with. */
export function receiveAhead(screen: Screen, ahead: Partial<Views>): void {
  useApp.setState(({ snapshot: old, sent }) => {
    if (!old) return {};
    const snapshot = { ...old, views: replaceEqualDeep(old.views, { ...old.views, ...ahead }) };
    return { snapshot, sent: { ...sent, [screen]: { ...snapshot, fault: null, revision: NO_REVISION } } };
  });
}

export function report(problem: string | null): void {
  useApp.setState({ problem });
}

function loaded<T>(value: T | null | undefined): T {
  if (value === null || value === undefined)
    throw new Error('The screen was drawn before its campaign had opened.');
  return value;
}

export function useSnapshot<T>(select: (snapshot: Snapshot) => T): T {
  const screen = useContext(ScreenContext);
  return useApp(({ snapshot, sent }) => select(loaded((screen && sent[screen]) ?? snapshot)));
}

export function useShell<T>(select: (shell: ShellView) => T): T {
  return useSnapshot(({ shell }) => select(shell));
}

export function useView<Name extends Screen>(screen: Name): Views[Name] {
  return useSnapshot(({ views }) => loaded<Views[Name]>(views[screen]));
}

/** Differs between any two states of a campaign. Revisions alone do not: a dropped action's number is used again. */
export function editionOf(snapshot?: Snapshot | null): string {
  return `${snapshot?.shell.id} ${snapshot?.revision} ${snapshot?.playedAt}`;
}

export function useEdition(): string {
  return useSnapshot(editionOf);
}

/** Why the open campaign is not saved, if it is not. */
export function unsavedIn({ snapshot, campaignId }: AppState): string | null {
  return snapshot?.shell.id === campaignId ? snapshot.unsaved : null;
}
