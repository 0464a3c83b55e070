import type { Campaign } from '../rules/state/campaign';
import { ENTRY_KINDS, type EntryKind } from '../rules/basics/journal';
import { optionsFrom, optionsOf, type Option } from './parts';

export function journalView(c: Campaign): { members: Option[]; kinds: Option<EntryKind>[] } {
  return { members: optionsOf(c.members), kinds: optionsFrom(ENTRY_KINDS) };
}
