import { createElement, type ComponentType, type ReactElement } from 'react';
import { create } from 'zustand';
import { report, useApp } from './store';

export interface OpenDialog {
  key: number;
  /** The same for every opening of one dialog. */
  kind: unknown;
  load: () => Promise<ReactElement>;
}

export const useDialogs = create<{ open: OpenDialog[] }>(() => ({ open: [] }));

// What was being filled in for one group must not be sent for another.
useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  if (snapshot?.shell.id === old?.shell.id && snapshot?.shell.group !== old?.shell.group)
    useDialogs.setState({ open: [] });
});

let made = 0;

function show(dialog: OpenDialog): void {
  useDialogs.setState(({ open }) => ({ open: [...open.filter(({ kind }) => kind !== dialog.kind), dialog] }));
}

export function closeDialog(dialog: OpenDialog): void {
  useDialogs.setState(({ open }) => ({ open: open.filter((other) => other !== dialog) }));
}

export function reportUnloaded(): void {
  report('That part of the app could not be loaded. Reload the page and try again.');
}

export interface OpensDialog {
  'aria-haspopup': 'dialog';
  onClick: () => void;
}

export interface Opener<Props> {
  (props: Props): void;
  /** The props of a button that opens it. */
  onTap: (props: Props) => OpensDialog;
}

/** Gives a function that opens the dialog. Its code is fetched at first use, to keep the first dashboard small. */
export function dialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Opener<Props> {
  const open = (props: Props): void =>
    show({ key: ++made, kind: load, load: async () => createElement((await load()).default, props) });
  const onTap = (props: Props): OpensDialog => ({ 'aria-haspopup': 'dialog', onClick: () => open(props) });
  return Object.assign(open, { onTap });
}
