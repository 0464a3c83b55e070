import { replaceEqualDeep } from '@tanstack/react-router';
import { create } from 'zustand';
import type { Job } from '../engine/session';
import type { Units } from '../text/units';
import type { ShellView } from '../views/shell';
import type { Screen, Snapshot, Views } from '../views/snapshot';

interface AppState {
  /** The campaign that the DM chose last. The snapshot is of another until it has opened. */
  campaignId: string | null;
  /** The latest, with the last view of every screen: one that is being left is still drawn when the next one's arrives. */
  snapshot: Snapshot | null;
  /** When the campaign on show last changed, by `performance.now()`. */
  changedAt: number;
  /** Something that went wrong outside any form. */
  problem: string | null;
  /** Unlike a problem, it stays through the next action, until it is dismissed. */
  warning: string | null;
  job: Job | null;
  /** How often the worker has had to be replaced. */
  restarts: number;
  /** Set once a new version is waiting; calling it switches over. */
  applyUpdate: (() => void) | null;
}

export const useApp = create<AppState>(() => ({
  campaignId: null,
  snapshot: null,
  changedAt: 0,
  problem: null,
  warning: null,
  job: null,
  restarts: 0,
  applyUpdate: null,
}));

/** Unchanged parts keep their identity, so only what changed is drawn again. */
export function receive(fresh: Snapshot): void {
  useApp.setState(({ snapshot: old, changedAt }) => {
    const isSameCampaign = old?.shell.id === fresh.shell.id;
    const views = { ...(isSameCampaign && old.views), ...fresh.views };
    return {
      snapshot: replaceEqualDeep(old, { ...fresh, views }),
      changedAt: versionOf(fresh) === versionOf(old) ? changedAt : performance.now(),
    };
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
  return useApp(({ snapshot }) => select(loaded(snapshot)));
}

export function useShell<T>(select: (shell: ShellView) => T): T {
  return useSnapshot(({ shell }) => select(shell));
}

export function useUnits(): Units {
  return useShell((shell) => shell.units);
}

export function useView<Name extends Screen>(screen: Name): Views[Name] {
  return useSnapshot(({ views }) => loaded<Views[Name]>(views[screen]));
}

/** Differs between any two states of a campaign. Revisions alone do not: a dropped action's number is used again. */
export function versionOf(snapshot?: Snapshot | null): string {
  return `${snapshot?.shell.id} ${snapshot?.revision} ${snapshot?.playedAt}`;
}

export function useCampaignVersion(): string {
  return useSnapshot(versionOf);
}

/** Why the open campaign is not saved, if it is not. */
export function unsavedIn({ snapshot, campaignId }: AppState): string | null {
  return snapshot?.shell.id === campaignId ? snapshot.unsaved : null;
}
