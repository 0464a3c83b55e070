import { useNavigate } from '@tanstack/react-router';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';

export const loadSlope = dialog(() => import('./avalanche/SlopeDialog'));

export function HazardButton({ label = 'Hazard', className = '' }): ReactElement {
  const navigate = useNavigate();
  return (
    <Button
      label={label}
      icon={TriangleAlert}
      className={`max-lg:[&>svg]:hidden ${className}`}
      onClick={() => void navigate({ to: '/hazard' })}
    />
  );
}

export function AvalancheOffer(): ReactElement {
  const navigate = useNavigate();
  return (
    <Alert tone="warn" icon={TriangleAlert} title="The check failed by 5 or more">
      <Button
        label="Start an avalanche"
        onClick={() => void navigate({ to: '/hazard' }).then(() => loadSlope({}))}
      />
    </Alert>
  );
}
