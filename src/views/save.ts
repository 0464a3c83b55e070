import type { SavedCampaign, Trouble } from '../storage/saved-campaign';

export interface Save {
  save: 'saved' | 'saving' | 'failed';
  /** Why it failed, and what the DM can do. */
  unsaved: string | null;
}

const ADVICE: Record<Trouble, string> = {
  full: 'The disk is full. Free some space and retry; until then they are safe while this tab stays open.',
  refused: 'The browser’s storage is not answering. They are safe while this tab stays open.',
  outdated: 'Another tab has updated Coldtrail. Reload this one; back up first to keep what was done here.',
  overtaken:
    'The stored campaign has been changed, deleted or damaged outside this tab. Back up to keep what is here, or reload to see what is stored.',
};

export function saveOf({ trouble, isSaved }: SavedCampaign): Save {
  if (trouble) return { save: 'failed', unsaved: ADVICE[trouble] };
  return { save: isSaved ? 'saved' : 'saving', unsaved: null };
}
