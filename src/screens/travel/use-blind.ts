import { useEffect, useState } from 'react';
import { engine } from '../../app/engine';
import { useCampaignVersion } from '../../app/store';

/** Whether the players' view is giving no distances. */
export function useBlind(mayBeBlind: boolean): boolean {
  const [blind, setBlind] = useState(false);
  const version = useCampaignVersion();
  useEffect(() => {
    if (!mayBeBlind) return;
    let wanted = true;
    void engine.playersView().then((outcome) => {
      if (wanted && !outcome.refused) setBlind(!!outcome.value.route?.blind);
    });
    return () => {
      wanted = false;
    };
  }, [mayBeBlind, version]);
  return mayBeBlind && blind;
}
