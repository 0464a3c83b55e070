import { useSnapshot } from '../../app/store';
import type { Takeover } from '../../views/emergency';

/** A scene's own screen keeps its actions. */
export function useTakeover(): Takeover {
  return useSnapshot(({ shell: { takeover }, screen, groups }) =>
    takeover === 'scene' && screen === 'hazard' ? null : (takeover ?? (groups?.heldBy ? 'held' : null)),
  );
}
