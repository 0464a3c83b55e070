import { useNavigate } from '@tanstack/react-router';
import { Backpack, Check, PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PartyView } from '../../views/party';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { outfitParty } from '../shared/openers';
import { SetOutButton } from '../shared/SetOutButton';
import { usePartyWord } from '../shared/use-party-word';

export function FirstSteps({ steps }: { steps: NonNullable<PartyView['firstSteps']> }): ReactElement {
  const party = usePartyWord();
  const navigate = useNavigate();
  return (
    <Card title="Once everyone is here">
      <div className="mt-2 grid gap-2 *:min-h-12 *:justify-start! @xl:grid-cols-3">
        <Button
          label={`Outfit the ${party}`}
          hint={steps.undressed ?? 'Everyone is dressed for the cold'}
          icon={steps.undressed ? Backpack : Check}
          {...outfitParty.onTap({})}
        />
        <Button
          label="Dogs and mounts"
          hint={steps.animals ?? 'Or go on foot'}
          icon={steps.animals ? Check : PawPrint}
          onClick={() => void navigate({ to: '/animals' })}
        />
        <SetOutButton />
      </div>
    </Card>
  );
}
