import type { ReactElement } from 'react';
import { useSnapshot } from '../../app/store';
import type { GroupsView } from '../../views/groups/strip';
import { late } from '../shared/late';
import type { PartName } from './SplitPart';

const SplitPart = late<{ part: PartName; groups: GroupsView }>(() => import('./SplitPart'));

/** A part of the shell that only a split party has. Its code is fetched when the party first is. */
export function WhenSplit({ part }: { part: PartName }): ReactElement | null {
  const groups = useSnapshot((snapshot) => snapshot.groups);
  return groups && <SplitPart part={part} groups={groups} />;
}
