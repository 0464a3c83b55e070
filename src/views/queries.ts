import type { Campaign } from '../rules/state/campaign';
import { transferQueries } from './exports/queries';
import { hazardQueries } from './hazards/queries';
import { rulesQueries } from './rules';
import { hirelingQueries } from './hirelings';
import { splitQueries } from './split';
import { townQueries } from './town/queries';
import { formQueries } from './forms';
import { planQueries } from './plan/queries';
import { animalQueries } from './animal-forms';
import { clockQueries } from './clock';
import { gearQueries } from './gear';
import { counterQueries } from './counters';
import { waterQueries } from './water';
import { mainGroup, type Group } from '../rules/state/group';
import { encounterQueries } from './coming';
import { tableQueries } from './tables/queries';
import { mapQueries } from './map/way';
import { calendarQueries } from './calendar/queries';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';
import { lateQuery } from './late-query';

/** What dialogs ask for when they open. Screens get their views with every snapshot instead. */
export const QUERIES = {
  wordsToRead: lateQuery(async () => (await import('./aloud/words')).wordsToRead),
  casters: lateQuery(async () => (await import('./spells')).casters),
  ...formQueries,
  ...animalQueries,
  ...clockQueries,
  ...calendarQueries,
  ...gearQueries,
  ...splitQueries,
  ...hirelingQueries,
  ...counterQueries,
  ...waterQueries,
  ...townQueries,
  ...mapQueries,
  ...hazardQueries,
  ...transferQueries,
  ...rulesQueries,
  ...planQueries,
  ...tableQueries,
  ...encounterQueries,
};

type Queries = typeof QUERIES;
export type QueryName = keyof Queries;
export type QueryInput<Name extends QueryName> = Parameters<Queries[Name]>[2];
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<Queries[Name]>>;

export interface Query {
  name: QueryName;
  input: unknown;
}

export function answerQuery(c: Campaign, { name, input }: Query, g = mainGroup(c)): unknown {
  const answer = QUERIES[name] as (c: Campaign, g: Group, input: unknown) => unknown;
  return inUnits(unitsOf(c), () => answer(c, g, input));
}
