import { createElement, type ComponentType, type ReactElement } from 'react';
import { create } from 'zustand';
import { report } from './store';

export const useDialogs = create<{ open: ReactElement[] }>(() => ({ open: [] }));

let opened = 0;

export function closeDialog(dialog: ReactElement): void {
  useDialogs.setState(({ open }) => ({ open: open.filter((other) => other !== dialog) }));
}

/** Gives a function that opens the dialog. Its code is fetched at first use, to keep the first dashboard small. */
export function dialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => void {
  return (props) => {
    load().then(
      ({ default: Component }) => {
        const element = createElement(Component, { ...props, key: ++opened });
        // A double tap must not open it twice.
        useDialogs.setState(({ open }) => ({
          open: [...open.filter((other) => other.type !== Component), element],
        }));
      },
      () => report('That part of the app could not be loaded. Reload the page and try again.'),
    );
  };
}
