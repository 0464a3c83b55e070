import type { Campaign } from '../rules/state/campaign';
import { clockText, HOUR } from '../rules/basics/calendar';
import { lostMembers, searchChecks } from '../rules/travel/search';
import { capitalised, names, percent } from '../rules/basics/words';
import { why, type Why } from './parts';
import { lostOf, type Group } from '../rules/state/group';
import { chanceToFail } from './odds';

export interface SearchView {
  title: string;
  text: string;
  why: Why;
}

export function searchView(c: Campaign, g: Group): SearchView | null {
  const search = lostOf(c, g)?.search;
  if (!search) return null;
  const checks = searchChecks(c, g);
  const chance = 1 - checks.reduce((all, test) => all * chanceToFail(test), 1);
  const title = `Searching for ${names(lostMembers(c, g))}`;
  const text = `Separated since ${clockText(search.since)}, with only what they carry. ${capitalised(percent(chance))} to be found at ${clockText(c.now + HOUR - search.minutes)}.`;
  return {
    title,
    text,
    why: why(
      'travel.blizzard',
      title,
      ...checks.map(
        (test) => `${test.who.name}: ${percent(1 - chanceToFail(test))} to make DC ${test.dc} Survival.`,
      ),
      'One success is enough.',
    ),
  };
}
