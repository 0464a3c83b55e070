import { engine } from '../../app/engine';
import { useCampaignVersion } from '../../app/store';
import { useEngineAnswer } from '../../app/use-answer';

/** Whether the players' view is giving no distances. */
export function useBlind(mayBeBlind: boolean): boolean {
  const version = useCampaignVersion();
  const view = useEngineAnswer(
    () => (mayBeBlind ? engine.playersView() : undefined),
    `${mayBeBlind} ${version}`,
  );
  return mayBeBlind && !!view?.route?.blind;
}
