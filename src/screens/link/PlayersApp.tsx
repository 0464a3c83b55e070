import type { ReactElement } from 'react';
import { useGuest } from '../../app/link/guest';
import PlayersBoard from '../players/PlayersBoard';
import { LinkDown, Waiting } from './Notice';

export function PlayersApp(): ReactElement {
  const { line, view } = useGuest();
  if (!view || line === 'refused') return <Waiting />;
  return (
    <>
      <PlayersBoard view={view} />
      <LinkDown className="md:text-3xl" />
    </>
  );
}
