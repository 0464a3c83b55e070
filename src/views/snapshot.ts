import { saveOf, type Save } from './save';
import { shellView, type ShellView } from './shell';
import { travelView } from './travel';
import { playedGroup, type Group, isSplit } from '../rules/state/group';
import type { OpenCampaign } from './open-campaign';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';
import type { Campaign } from '../rules/state/campaign';
import { alone } from '../rules/party/alone';
import type { MeetingView } from './meeting';
import type { GroupsView } from './groups/strip';

/** For a view that rehearses the night, which the other groups must not cut short. */
function byItself<View>(view: (c: Campaign, g: Group) => View): typeof view {
  return (c, g) => view(alone(c, g), g);
}

/** Each gives a screen's view function, whose code is loaded when it is first wanted. */
export const VIEWS = {
  travel: () => Promise.resolve(travelView),
  camp: async () => byItself((await import('./camp')).campView),
  rest: async () => byItself((await import('./rest')).restView),
  party: async () => (await import('./party')).partyView,
  gear: async () => (await import('./gear')).gearView,
  animals: async () => (await import('./animals')).animalsView,
  town: async () => (await import('./town/screen')).townView,
  map: async () => (await import('./map/screen')).mapView,
  hazard: async () => (await import('./hazards/screen')).hazardView,
  calendar: async () => (await import('./calendar/screen')).calendarView,
  plan: async () => (await import('./plan/screen')).planView,
  journal: async () => (await import('./journal')).journalView,
  rules: async () => (await import('./rules')).rulesView,
};

export type Screen = keyof typeof VIEWS;
export type Views = { [Name in Screen]: ReturnType<Awaited<ReturnType<(typeof VIEWS)[Name]>>> };

/** All that the page draws: the frame around every screen, and the one screen that is showing. */
export interface Snapshot extends Save {
  screen: Screen;
  revision: number;
  /** When the campaign last changed, if anything has happened in it. */
  playedAt: number | null;
  shell: ShellView;
  /** Null while the party is whole. */
  groups: GroupsView | null;
  views: Partial<Views>;
  /** Why the screen's view could not be worked out. The shell still works, and Undo and “Back up” with it. */
  fault: string | null;
}

/** At a question the shell and the panel show how far the run has got. Screens keep to the last whole state, which is all that rules can look ahead from. */
async function viewOf(
  { head: { campaign, shown } }: OpenCampaign,
  screen: Screen,
): Promise<Pick<Snapshot, 'views' | 'fault'>> {
  try {
    const view = await VIEWS[screen]();
    const drawn = inUnits(unitsOf(campaign), () => view(campaign, playedGroup(campaign, shown)));
    return { views: { [screen]: drawn }, fault: null };
  } catch (error) {
    console.error(error);
    return { views: {}, fault: error instanceof Error ? error.message : String(error) };
  }
}

async function groupsOf(game: OpenCampaign): Promise<GroupsView | null> {
  if (!isSplit(game.head.campaign)) return null;
  const { groupsView } = await import('./groups/strip');
  return inUnits(unitsOf(game.campaign), () => groupsView(game));
}

async function meetingOf({ campaign: c, shown, waiting }: OpenCampaign): Promise<MeetingView | null> {
  if (waiting || !c.groups.some((g) => g.encounters?.meeting)) return null;
  const { meetingView } = await import('./meeting');
  return inUnits(unitsOf(c), () => meetingView(c, shown));
}

export async function snapshotOf(game: OpenCampaign, screen: Screen): Promise<Snapshot> {
  const [view, groups, meeting] = await Promise.all([viewOf(game, screen), groupsOf(game), meetingOf(game)]);
  const { revision, playedAt, entryCount } = game.head;
  return {
    screen,
    revision,
    playedAt: entryCount ? playedAt : null,
    ...saveOf(game.saved),
    shell: inUnits(unitsOf(game.campaign), () => shellView(game, meeting)),
    groups,
    ...view,
  };
}

/** Fetches the code of every screen and dialog, in turn so that taps get in between. A failure is left for a visit to meet. */
export async function prefetchViews(): Promise<void> {
  for (const load of [() => import('./queries'), () => import('./meeting'), ...Object.values(VIEWS)])
    await load().catch(() => null);
}
