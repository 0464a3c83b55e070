import { carriers } from '../../rules/animals/carriers';
import { dogTeams, isDue } from '../../rules/animals/fatigue';
import { moonAge } from '../../rules/basics/calendar';
import { swimmers } from '../../rules/cold/frigid';
import { isWet } from '../../rules/cold/wet';
import { daysHungry } from '../../rules/food/hunger';
import { groundHere } from '../../rules/map/position';
import { inTown, passageUnderWay } from '../../rules/map/whereabouts';
import { maxHpOf } from '../../rules/party/hit-points';
import { ableMembers, isConscious, isFrozen, travellers } from '../../rules/party/members';
import { whyStuck } from '../../rules/play/day/march';
import { conditionsOf } from '../../rules/play/time/conditions';
import { isIndoors, type Shelter } from '../../rules/state/camp';
import type { Campaign } from '../../rules/state/campaign';
import { lostOf, type Group } from '../../rules/state/group';
import type { OwnTerrain } from '../../rules/state/map';
import type { Member } from '../../rules/state/party';
import type { Terrain } from '../../rules/state/travel';
import type { Weather } from '../../rules/state/weather';
import { isAloft } from '../../rules/travel/flight';
import { DAYS_MARCH } from '../../rules/travel/forced-march';
import { formationOf, walkersOn } from '../../rules/travel/speed';
import { lightAt } from '../../rules/weather/light';
import { weatherAt } from '../../rules/weather/sky';
import { present } from '../parts';
import { publicScene } from '../players/scene';

type SkyFact =
  | Weather
  | 'clear'
  | 'twilight'
  | 'night'
  | 'aurora'
  | 'dark'
  | 'full-moon'
  | 'part-moon'
  | 'thin-moon'
  | 'no-moon';
type GroundFact = Terrain | Exclude<OwnTerrain['look'], 'plain' | 'peaks'> | 'dim';
/** A group is in exactly one of these. */
type Stance = 'marching' | 'aloft' | 'searching' | 'boat' | 'caravan' | 'halted' | 'camp' | 'town';
type MarchFact = 'afoot' | 'dogsled' | 'axebeak' | 'horses' | 'roped' | 'long-day' | 'dogs-tired';
type CampFact = 'fire' | 'no-fire' | 'tents' | 'snow-cave' | 'cave' | 'outdoors' | 'dogs';
type Trouble = 'wet' | 'freezing' | 'exhausted' | 'hungry' | 'hurt' | 'down';
export type Fact = SkyFact | GroundFact | Stance | MarchFact | CampFact | Trouble | 'company' | 'exposed';

/** What is so. A trouble comes with the name of someone who is in it. */
export type Facts = Map<Fact, string>;

/** Lines that may be said only while all of `when` is so. `{name}` is whoever is in the first of those. */
export interface Lines {
  when: readonly [Fact, ...Fact[]];
  lines: readonly string[];
}

/** The moon and the stars show through no more than this. */
function isClear(weather: Weather): boolean {
  return weather === 'calm' || weather === 'blowing';
}

function moonFact(c: Campaign): Fact {
  if (lightAt(c, c.now) === 'moon') return 'full-moon';
  const fromNew = 0.5 - Math.abs(moonAge(c.now) - 0.5);
  return fromNew < 0.04 ? 'no-moon' : fromNew < 0.17 ? 'thin-moon' : 'part-moon';
}

export function skyFacts(c: Campaign): Fact[] {
  const [weather, light] = [weatherAt(c, c.now), lightAt(c, c.now)];
  if (weather === 'blizzard') return [weather];
  return present<Fact>([
    weather,
    isClear(weather) && 'clear',
    light === 'twilight' ? 'twilight' : 'night',
    light === 'night' ? 'dark' : 'dim',
    light === 'aurora' && 'aurora',
    (light === 'moon' || light === 'night') && moonFact(c),
  ]);
}

/** None in a blizzard, where the ground underfoot would tell a party that it is not where it thinks. */
function groundFacts(c: Campaign, g: Group): Fact[] {
  if (weatherAt(c, c.now) === 'blizzard') return [];
  const { terrain, own } = groundHere(c, g);
  if (terrain === 'road' || !own || own.look === 'plain') return [terrain];
  return [own.look === 'peaks' ? 'mountain' : own.look];
}

function stanceOf(c: Campaign, g: Group): Stance | null {
  const passage = passageUnderWay(g)?.by;
  const isBusy = !!publicScene(c, g) || swimmers(c, g).length > 0;
  if (isBusy || passage === 'portal' || !ableMembers(c, g).length) return null;
  if (passage) return passage === 'caravan' ? passage : 'boat';
  if (inTown(c, g)) return 'town';
  if (g.camp.pitched) return 'camp';
  if (!g.journey || g.rest || whyStuck(c, g)) return 'halted';
  if (lostOf(c, g)) return 'searching';
  return isAloft(c, g) ? 'aloft' : 'marching';
}

function marchFacts(c: Campaign, g: Group): Fact[] {
  const borne = carriers(c, g).filter(({ driver }) => driver);
  const breeds = new Set(borne.flatMap(({ pulling }) => pulling.map(({ kind }) => kind)));
  const walkers = walkersOn(c, g, 'tundra').length;
  return present<Fact>([
    walkers === ableMembers(c, g).length && 'afoot',
    breeds.has('dog') && 'dogsled',
    breeds.has('dog') && dogTeams(c, g).some((dogs) => isDue(c, dogs)) && 'dogs-tired',
    breeds.has('axebeak') && 'axebeak',
    (breeds.has('riding-horse') || breeds.has('draft-horse')) && 'horses',
    formationOf(c, g) === 'roped' && 'roped',
    g.trailMinutes >= 0.75 * DAYS_MARCH && 'long-day',
  ]);
}

function campFacts(c: Campaign, g: Group): Fact[] {
  const { fire, spots } = conditionsOf(c, g, g.rest?.kind === 'long' ? 'long-rest' : 'camp');
  const anyIn = (...shelters: Shelter[]): boolean => spots.some(({ shelter }) => shelters.includes(shelter));
  const outdoors = !spots.some(({ shelter }) => isIndoors(shelter));
  return present<Fact>([
    fire === 'burning' && 'fire',
    fire !== 'burning' && fire !== 'magic' && !g.camp.fire.burning && outdoors && 'no-fire',
    outdoors && 'outdoors',
    anyIn('canvas-tent', 'fur-tent') && 'tents',
    anyIn('snow-cave') && 'snow-cave',
    anyIn('shallow-cave', 'deep-cave') && 'cave',
    outdoors && dogTeams(c, g).flat().length > 1 && 'dogs',
  ]);
}

function troublesOf(c: Campaign, member: Member): Trouble[] {
  if (!isConscious(c, member)) return ['down'];
  return present<Trouble>([
    isWet(member) && 'wet',
    isFrozen(c, member) && 'freezing',
    member.exhaustion.length > 0 && 'exhausted',
    daysHungry(c, member) >= 1 && 'hungry',
    member.hp <= maxHpOf(c, member) / 2 && 'hurt',
  ]);
}

/** Only what the group can see and feel. Null when there is no scene to set: in a hazard or a portal, or with nobody awake. */
export function sceneFacts(c: Campaign, g: Group): Facts | null {
  const stance = stanceOf(c, g);
  if (!stance) return null;
  const stanceFacts = stance === 'marching' ? marchFacts(c, g) : stance === 'camp' ? campFacts(c, g) : [];
  const exposed = ['marching', 'halted', 'searching'].includes(stance) || stanceFacts.includes('outdoors');
  const plain = present<Fact>([
    stance,
    ...skyFacts(c),
    ...stanceFacts,
    ...(exposed ? ['exposed' as const, ...groundFacts(c, g)] : []),
    ableMembers(c, g).length > 1 && 'company',
  ]);
  return new Map([
    ...plain.map((fact): [Fact, string] => [fact, '']),
    ...travellers(c, g).flatMap((member) =>
      troublesOf(c, member).map((trouble): [Fact, string] => [trouble, member.name]),
    ),
  ]);
}
