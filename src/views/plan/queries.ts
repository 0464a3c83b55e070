import type { Campaign } from '../../rules/state/campaign';

/** The page passes this on to the forecast's worker, which has no storage of its own. */
/** The forecast counts encounters but rolls on no table, and tables can be most of a campaign's size. */
function campaignToForecast(c: Campaign): Campaign {
  return { ...c, tables: {}, events: [], past: {} };
}

export const planQueries = { campaignToForecast };
