import type { Game } from '../engine/game';
import { campView } from './camp';
import { gearView } from './gear';
import { journalView } from './entries';
import { hazardView } from './hazards/screen';
import { partyView } from './party';
import { restView } from './rest';
import { rulesView } from './rules';
import { saveOf, type Save } from './save';
import { shellView, type ShellView } from './shell';
import { townView } from './town/screen';
import { travelView } from './travel';
import { planView } from './plan/screen';
import { animalsView } from './animals';
import { mainGroup } from '../rules/state/group';

const VIEWS = {
  travel: travelView,
  camp: campView,
  rest: restView,
  party: partyView,
  gear: gearView,
  animals: animalsView,
  town: townView,
  hazard: hazardView,
  plan: planView,
  journal: journalView,
  rules: rulesView,
};

export type Screen = keyof typeof VIEWS;
export type Views = { [Name in Screen]: ReturnType<(typeof VIEWS)[Name]> };

/** All that the page draws: the frame around every screen, and the one screen that is showing. */
export interface Snapshot extends Save {
  screen: Screen;
  revision: number;
  /** When the campaign last changed, if anything has happened in it. */
  playedAt: number | null;
  shell: ShellView;
  views: Partial<Views>;
  /** Why the screen's view could not be worked out. The shell still works, and Undo and “Back up” with it. */
  fault: string | null;
}

/** At a question the shell and the panel show how far the run has got. Screens keep to the last whole state, which is all that rules can look ahead from. */
function viewOf(game: Game, screen: Screen): Pick<Snapshot, 'views' | 'fault'> {
  try {
    return {
      views: { [screen]: VIEWS[screen](game.head.campaign, mainGroup(game.head.campaign)) },
      fault: null,
    };
  } catch (error) {
    console.error(error);
    return { views: {}, fault: error instanceof Error ? error.message : String(error) };
  }
}

export function snapshotOf(game: Game, screen: Screen): Snapshot {
  const { revision, playedAt, entryCount } = game.head;
  return {
    screen,
    revision,
    playedAt: entryCount ? playedAt : null,
    ...saveOf(game.saved),
    shell: shellView(game),
    ...viewOf(game, screen),
  };
}
