import type { Campaign } from '../rules/campaign';
import { transferQueries } from './exports/queries';
import { hazardQueries } from './views/hazards/queries';
import { rulesQueries } from './views/rules';
import { townQueries } from './views/town/queries';
import { formQueries } from './views/forms';
import { planQueries } from './views/plan/queries';
import { animalQueries } from './views/animal-forms';
import { clockQueries } from './views/clock';
import { gearQueries } from './views/gear';
import { counterQueries } from './views/counters';
import { waterQueries } from './views/water';

/** What dialogs ask for when they open. Screens get their views with every snapshot instead. */
const QUERIES = {
  ...formQueries,
  ...animalQueries,
  ...clockQueries,
  ...gearQueries,
  ...counterQueries,
  ...waterQueries,
  ...townQueries,
  ...hazardQueries,
  ...transferQueries,
  ...rulesQueries,
  ...planQueries,
};

type Queries = typeof QUERIES;
export type QueryName = keyof Queries;
export type QueryInput<Name extends QueryName> = Parameters<Queries[Name]>[1];
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<Queries[Name]>>;

export interface Query {
  name: QueryName;
  input: unknown;
}

export function answerQuery(c: Campaign, { name, input }: Query): unknown {
  return (QUERIES[name] as (c: Campaign, input: unknown) => unknown)(c, input);
}
