import type { Campaign } from '../../rules/state/campaign';

/** The page passes this on to the forecast's worker, which has no storage of its own. */
function campaignToForecast(c: Campaign): Campaign {
  return c;
}

export const planQueries = { campaignToForecast };
