import { useEffect, useState } from 'react';
import type { QueryInput, QueryName, QueryResult } from '../engine/queries';
import { engine } from './engine';
import { useCampaignVersion } from './store';

/** Asks the worker again whenever the input or the campaign changes, and keeps the last answer meanwhile. */
export function useQuery<Name extends QueryName>(
  name: Name,
  input?: QueryInput<Name>,
): QueryResult<Name> | undefined {
  const [result, setResult] = useState<QueryResult<Name>>();
  const version = useCampaignVersion();
  const asked = JSON.stringify(input ?? null);
  useEffect(() => {
    let wanted = true;
    void engine.query({ name, input: JSON.parse(asked) }).then((outcome) => {
      // What a form is about can go just before the form does, as when it removes a member.
      if (wanted && !outcome.refused) setResult(outcome.value as QueryResult<Name>);
    });
    return () => {
      wanted = false;
    };
  }, [name, asked, version]);
  return result;
}
