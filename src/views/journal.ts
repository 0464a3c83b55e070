import type { Campaign } from '../rules/state/campaign';
import { ENTRY_KINDS, type EntryKind } from '../rules/basics/journal';
import { optionsFrom, optionsOf, type Option } from './parts';
import { playedGroups } from '../rules/state/group';

export interface JournalView {
  members: Option[];
  kinds: Option<EntryKind>[];
  /** None if the party has never split. */
  groups: Option[];
}

export function journalView(c: Campaign): JournalView {
  const groups = [...playedGroups(c), ...c.formerGroups.toReversed()];
  return {
    members: optionsOf(c.members),
    kinds: optionsFrom(ENTRY_KINDS),
    groups: groups.length > 1 ? optionsOf(groups) : [],
  };
}
