import type { Campaign } from '../../rules/state/campaign';
import { Group } from '../../rules/state/group';
import { alone } from '../../rules/party/alone';
import { meetingPlaces } from '../groups/rendezvous';

/**
 * The page passes this on to the forecast's worker, which has no storage of its own. It holds only the group that is
 * asked about. The forecast counts encounters but rolls on no table, and tables can be most of a campaign's size.
 */
function campaignToForecast(c: Campaign, g: Group): Campaign {
  return { ...alone(c, g), tables: {}, events: [], past: {} };
}

export const planQueries = { campaignToForecast, meetingPlaces };
