import type { Campaign } from '../../rules/campaign';
import { clockText, dateText } from '../../rules/time/calendar';
import { isDim, lightAt, nextChangeOfLight } from '../../rules/time/light';
import { destinationOf, placeById, whereText } from '../../rules/travel/whereabouts';
import { blizzardEffects } from '../../rules/weather/blizzard';
import { WEATHER_NAMES } from '../../rules/weather/schema';
import { feelsLike, weatherAt } from '../../rules/weather/sky';
import { capitalised } from '../../rules/words';
import type { Game } from '../game';
import { outlookOf, type Outlook } from '../outlook';
import { routeView } from '../views/route';
import { latelyOf, turnedBlind } from './entries';
import { asKnown, inBlizzard, overdueAt } from './known';
import { membersOf, storesOf, teamsOf } from './party';
import { seenOf } from './rolls';
import { publicScene } from './scene';
import type { PlayersRoute, PlayersView } from './view';

function skyOf(known: Campaign): Pick<PlayersView, 'light' | 'weather'> {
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
      effects: kind === 'blizzard' ? blizzardEffects(known) : [],
    },
  };
}

/** There is no outlook when the party cannot tell where it is. */
function routeOf(c: Campaign, known: Campaign, outlook: Outlook | null): PlayersRoute | null {
  if (!c.journey || !known.journey) return null;
  if (!outlook) {
    const title = `To ${placeById(c, destinationOf(c.journey)).name}`;
    return { title, progress: '', arrival: 'No telling how far, in this blizzard', blind: true, legs: [] };
  }
  const { title, progress, arrival, legs } = routeView(known, known.journey, outlook);
  const overdue = overdueAt(c, c.journey);
  return {
    title,
    progress,
    arrival: overdue
      ? `${placeById(c, overdue.place).name} should be close by`
      : `${arrival.text}${outlook.arrival === null ? '' : ', in fair weather'}`,
    blind: false,
    legs: legs.map(({ miles, done }) => ({ miles, done })),
  };
}

/** At a roll, the clock and the party are as they stand there. What looks ahead keeps to the last whole state. */
export async function playersViewOf(game: Game): Promise<PlayersView> {
  const { campaign: whole } = game.head;
  const { campaign: c, soFar, rolls } = seenOf(game);
  const [lately, blind] = await Promise.all([
    latelyOf(game, soFar),
    !!whole.journey && inBlizzard(whole) && turnedBlind(game),
  ]);
  const known = asKnown(c);
  const outlook = blind ? null : outlookOf(asKnown(whole, 'calm'));
  const scene = publicScene(c);
  return {
    time: clockText(c.now),
    date: dateText(c, c.now),
    where: blind && c.at === null ? 'Somewhere in the blizzard' : capitalised(whereText(known)),
    ...skyOf(known),
    route: routeOf(c, known, outlook),
    members: membersOf(known, scene?.standings),
    ...teamsOf(known),
    stores: storesOf(asKnown(whole), outlook),
    rolls,
    scene: scene && { title: scene.title, status: scene.status, tallies: scene.tallies, tiles: scene.tiles },
    lately,
  };
}
