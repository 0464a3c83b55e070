import type { QueryInput, QueryName, QueryResult } from '../views/queries';
import { engine } from './engine';
import { useCampaignVersion } from './store';
import { useEngineAnswer } from './use-answer';

/** Asks the worker again whenever the input or the campaign changes, and keeps the last answer meanwhile. */
export function useQuery<Name extends QueryName>(
  name: Name,
  input?: QueryInput<Name>,
): QueryResult<Name> | undefined {
  const asked = JSON.stringify(input ?? null);
  const ask = (): ReturnType<typeof engine.query> => engine.query({ name, input: JSON.parse(asked) });
  return useEngineAnswer(ask, `${useCampaignVersion()} ${name} ${asked}`) as QueryResult<Name> | undefined;
}
