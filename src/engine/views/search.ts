import type { Campaign } from '../../rules/campaign';
import { clockText, HOUR } from '../../rules/time/calendar';
import { lostMembers, searchChecks } from '../../rules/travel/search';
import { capitalised, names, percent } from '../../rules/words';
import { chanceToFail } from './members';
import { why, type Why } from './parts';

export interface SearchView {
  title: string;
  text: string;
  why: Why;
}

export function searchView(c: Campaign): SearchView | null {
  if (!c.search) return null;
  const checks = searchChecks(c);
  const chance = 1 - checks.reduce((all, test) => all * chanceToFail(test), 1);
  const title = `Searching for ${names(lostMembers(c))}`;
  const text = `Separated since ${clockText(c.search.since)}, with only their own pack. ${capitalised(percent(chance))} to be found at ${clockText(c.now + HOUR - c.search.minutes)}.`;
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
