import type { Campaign } from '../../rules/state/campaign';
import { clockText } from '../../rules/basics/calendar';
import { isDim, lightAt, nextChangeOfLight } from '../../rules/weather/light';
import { destinationOf, placeById, whereText } from '../../rules/map/whereabouts';
import { mergedLegs } from '../../rules/map/legs';
import { blizzardEffects } from '../../rules/weather/blizzard';
import { WEATHER_NAMES } from '../../rules/state/weather';
import { feelsLike, weatherAt } from '../../rules/weather/sky';
import { capitalised } from '../../rules/basics/words';
import { outlookOf, type Outlook } from '../../forecast/outlook';
import { routeView } from '../route';
import { latelyOf, turnedBlind } from './entries';
import { asKnown, inBlizzard, overdueAt } from './known';
import { playersMap } from './map';
import { storesOf, teamsOf, membersSeen } from './party';
import { publicScene } from './scene';
import type { PlayersRoute, PlayersView, Seen } from './view';
import { dateText } from '../../rules/state/dates';
import { sameGroup, mainGroup, type Group, playedGroup } from '../../rules/state/group';
import { wordsOnShow } from '../aloud/words';
import { tonightOf } from './tonight';
import { vistaOf } from './vista';
import { comingOf } from './coming';
import type { OpenCampaign } from '../open-campaign';
import { alone } from '../../rules/party/alone';
import { inUnits } from '../../rules/basics/amounts';
import { unitsOf } from '../../rules/state/units';

function skyOf(known: Campaign, g: Group): Pick<PlayersView, 'light' | 'weather'> {
  const kind = weatherAt(known, known.now);
  const dim = isDim(lightAt(known, known.now));
  const change = nextChangeOfLight(known);
  return {
    light: {
      dim,
      name: dim ? 'Dim' : 'Dark',
      next: change === undefined ? '' : `Until ${clockText(change)}`,
    },
    weather: {
      kind,
      name: WEATHER_NAMES[kind],
      feelsLike: `Feels like ${feelsLike(known, kind)}`,
      effects: kind === 'blizzard' ? blizzardEffects(known, g) : [],
    },
  };
}

/** There is no outlook when the party cannot tell where it is. */
function routeOf(c: Campaign, g: Group, known: Campaign, outlook: Outlook | null): PlayersRoute | null {
  const knownGroup = sameGroup(known, g);
  if (!g.journey || !knownGroup.journey) return null;
  if (!outlook) {
    const title = `To ${placeById(known, destinationOf(g.journey)).name}`;
    return { title, progress: '', arrival: 'No telling how far, in this blizzard', blind: true, legs: [] };
  }
  const unbroken = { ...knownGroup.journey, legs: mergedLegs(knownGroup.journey.legs) };
  const { title, progress, arrival, legs } = routeView(known, knownGroup, unbroken, outlook);
  const overdue = overdueAt(c, g.journey);
  return {
    title,
    progress,
    arrival: overdue
      ? `${placeById(known, overdue.place).name} should be close by`
      : `${arrival.text}${outlook.arrival === null ? '' : ', in fair weather'}`,
    blind: false,
    legs: legs.map(({ miles, done }) => ({ miles, done })),
  };
}

/**
 * It is built from the chosen group alone. At a roll, the clock and the party are as they stand there. What looks
 * ahead keeps to the last whole state.
 */
export async function playersViewOf(game: OpenCampaign, seen: Seen): Promise<PlayersView> {
  const { soFar, rolls } = seen;
  const theirs = (all: Campaign): Campaign => alone(all, playedGroup(all, game.head.shownToPlayers));
  const [whole, c] = [theirs(game.head.campaign), theirs(seen.campaign)];
  const wholeGroup = mainGroup(whole);
  const g = mainGroup(c);
  const [lately, blind] = await Promise.all([
    latelyOf(game, soFar),
    !!wholeGroup.journey && inBlizzard(whole) && turnedBlind(game),
  ]);
  return inUnits(unitsOf(c, 'players'), () => {
    const [known, calm, present] = [
      asKnown(c, g),
      asKnown(whole, wholeGroup, 'calm'),
      asKnown(whole, wholeGroup),
    ];
    const knownGroup = mainGroup(known);
    const outlook = blind ? null : outlookOf(calm, sameGroup(calm, g));
    const scene = publicScene(c, g);
    return {
      time: clockText(c.now),
      date: dateText(c, c.now),
      where: blind && g.at === null ? 'Somewhere in the blizzard' : capitalised(whereText(known, knownGroup)),
      ...skyOf(known, knownGroup),
      vista: vistaOf(known, knownGroup),
      words: wordsOnShow(c, game.head.wordsShown),
      tonight: tonightOf(known, knownGroup),
      route: routeOf(c, g, known, outlook),
      map: blind ? null : playersMap(known, knownGroup),
      members: membersSeen(known, knownGroup, scene?.standings),
      ...teamsOf(known, knownGroup),
      stores: storesOf(present, sameGroup(present, g), outlook),
      rolls,
      scene: scene && {
        title: scene.title,
        status: scene.status,
        tallies: scene.tallies,
        tiles: scene.tiles,
      },
      coming: comingOf(c),
      lately,
    };
  });
}
