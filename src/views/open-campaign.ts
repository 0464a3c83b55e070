import type { Ask } from './asks';
import type { NewEntry, Entry } from '../rules/basics/journal';
import type { Head, Answers, Step } from '../storage/records';
import type { SavedCampaign } from '../storage/saved-campaign';
import type { Group } from '../rules/state/group';
import type { Campaign } from '../rules/state/campaign';

/** A command that has stopped at a question, as far as it has got. */
export interface Waiting {
  label: string;
  asks: Ask[];
  entries: NewEntry[];
}

/** What views may read of the campaign that the engine has open. */
export interface OpenCampaign {
  readonly head: Head;
  readonly saved: SavedCampaign;
  /** At a question, the campaign as it stands there. */
  readonly campaign: Campaign;
  /** The group whose dashboards show, in `campaign`. */
  readonly shown: Group;
  readonly waiting: Waiting | null;
  readonly takenBack: Answers;
  readonly lastStep: Step | undefined;
  readonly nextStep: Step | undefined;
  readonly recentEntries: Entry[];
}
