import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { CheckField, Fieldset } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { attempt } from '../../app/engine';
import type { Refused } from '../../engine/engine';

export default function FallDialog(): ReactElement | undefined {
  const candidates = useQuery('fallForm');
  const [members, setMembers] = useState<string[]>([]);
  const navigate = useNavigate();
  async function fall(): Promise<Refused | null> {
    const refused = await attempt({ do: { type: 'fallIntoWater', members } });
    if (!refused) void navigate({ to: '/travel' });
    return refused;
  }
  return (
    candidates && (
      <FormDialog title="Frigid water" width="narrow" submit="Into the water" onSubmit={fall}>
        <Fieldset legend="Who falls in?">
          {candidates.map(({ value: id, label }) => (
            <CheckField
              key={id}
              label={label}
              value={members.includes(id)}
              onChange={(falls) =>
                setMembers(falls ? [...members, id] : members.filter((other) => other !== id))
              }
            />
          ))}
        </Fieldset>
        <p className="text-sm text-muted">You then pass the minutes one by one until they are pulled out.</p>
      </FormDialog>
    )
  );
}
