import type { ReactElement } from 'react';
import type { GroupsView } from '../../views/groups/strip';
import { HeldBy, StoppedFor } from './Calls';
import { GroupStrip } from './GroupStrip';

const PARTS = { GroupStrip, HeldBy, StoppedFor };
export type PartName = keyof typeof PARTS;

export default function SplitPart({ part, groups }: { part: PartName; groups: GroupsView }): ReactElement {
  const Part = PARTS[part];
  return <Part groups={groups} />;
}
