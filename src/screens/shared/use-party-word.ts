import { useSnapshot } from '../../app/store';

/** What a screen calls the group that it shows, so that another is never taken for the party. */
export function usePartyWord(): 'party' | 'group' {
  return useSnapshot(
    ({ groups, shell }) => groups?.lines.find(({ id }) => id === shell.group)?.word ?? 'party',
  );
}

/** The heading over the members of the group that is shown. */
export function useGroupHeading(): string {
  return useSnapshot(({ groups, shell }) => {
    const line = groups?.lines.find(({ id }) => id === shell.group);
    return line?.word === 'group' ? line.name : 'Party';
  });
}

export function usePurseName(): string {
  return usePartyWord() === 'party' ? 'Party purse' : 'Group purse';
}
