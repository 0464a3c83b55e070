import { inUnits } from '../rules/basics/amounts';
import type { Campaign } from '../rules/state/campaign';
import { unitsOf } from '../rules/state/units';

/** A query whose code is fetched when first wanted. The wait ends `inUnits`, so this takes it up again. */
export function lateQuery<Rest extends unknown[], Answer>(
  load: () => Promise<(c: Campaign, ...rest: Rest) => Answer>,
): (c: Campaign, ...rest: Rest) => Promise<Answer> {
  return async (c, ...rest) => {
    const answer = await load();
    return inUnits(unitsOf(c), () => answer(c, ...rest));
  };
}
