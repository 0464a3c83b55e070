import { useEffect, type ReactElement } from 'react';
import { create } from 'zustand';
import { reportUnloaded } from '../../app/dialogs';
import { useSnapshot } from '../../app/store';

type Parts = typeof import('./split-parts');

/** Kept by hand, as Suspense would hold each part back for 300 ms. */
const useParts = create<Partial<Parts>>(() => ({}));

/** A part of the shell that only a split party has. Its code is fetched when the party first is. */
export function WhenSplit({ part }: { part: keyof Parts }): ReactElement | null {
  const groups = useSnapshot((snapshot) => snapshot.groups);
  const parts = useParts();
  const Part = parts[part];
  const isWanted = !!groups && !Part;
  useEffect(() => {
    if (isWanted) import('./split-parts').then((loaded) => useParts.setState({ ...loaded }), reportUnloaded);
  }, [isWanted]);
  return groups && Part ? <Part groups={groups} /> : null;
}
