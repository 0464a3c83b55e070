import { clockText } from '../basics/calendar';
import { bonusOf, edgeOf } from '../basics/dice/results';
import { joined, say, type Sentence } from '../basics/sentences';
import { check } from '../checks/checks';
import { holds } from '../gear/stock';
import { isConscious, travellers } from '../party/members';
import { watcherNow } from '../rest/watch';
import type { Campaign } from '../state/campaign';
import type { RowScene } from '../state/encounter-tables';
import type { Found, Meeting } from '../state/encounters';
import type { Group } from '../state/group';
import type { Member } from '../state/party';
import type { Table } from '../state/table';
import { WEATHER_NAMES, type Weather } from '../state/weather';
import { isDim, lightAt } from '../weather/light';
import { weatherAt } from '../weather/sky';
import { encountersOf } from './check';
import { rollFound } from './finding';

const SIGHT_FEET = { blizzard: 30, dark: 60 };

const SCENE_TITLES: Record<RowScene['kind'], string> = {
  fight: 'a fight',
  talk: 'a meeting',
  avalanche: 'a loaded slope',
  hail: 'hail',
  'thin-ice': 'thin ice',
  kill: 'meat',
  find: 'a find',
  'survival-dice': 'trouble with the stores',
  axebeak: 'an axebeak',
};

/** These are under the party or over it, and so at no distance. */
const AT_HAND: readonly (RowScene['kind'] | undefined)[] = ['avalanche', 'hail', 'thin-ice', 'survival-dice'];

/** The first group with an encounter on the DM's card. */
export function groupMeeting(c: Pick<Campaign, 'groups'>): { g: Group; meeting: Meeting } | null {
  for (const g of c.groups) if (g.encounters?.meeting) return { g, meeting: g.encounters.meeting };
  return null;
}

/** A blizzard that the encounter brings is already on it. */
function weatherOf(c: Campaign, found: Found): Weather {
  return found.blizzardHours ? 'blizzard' : weatherAt(c, c.now);
}

/** What limits sight, and to how many feet; null in dim light. */
export function sightOf(c: Campaign, found: Found): { cause: 'blizzard' | 'dark'; feet: number } | null {
  const cause = weatherOf(c, found) === 'blizzard' ? 'blizzard' : isDim(lightAt(c, c.now)) ? null : 'dark';
  return cause && { cause, feet: SIGHT_FEET[cause] };
}

export function whoIsAwake(c: Campaign, g: Group, { doing }: Meeting): Member[] {
  const awake = travellers(c, g).filter((member) => isConscious(c, member));
  return doing === 'sleeping' ? awake.filter((member) => member === watcherNow(c, g)) : awake;
}

/** With what helps or hinders it. */
export function passivePerception(
  c: Campaign,
  member: Member,
  found: Found,
): { score: number; advantages: string[]; disadvantages: string[] } {
  const test = check(c, member, 'perception', { rule: 'encounter.meeting', dc: null, why: '' });
  if (weatherOf(c, found) === 'blizzard' && !holds(c, member, 'goggles'))
    test.disadvantages.push('no goggles in a blizzard');
  const { advantages, disadvantages } = test;
  return { score: 10 + bonusOf(test) + 5 * edgeOf(test), advantages, disadvantages };
}

/** "01:10, Oskar’s watch, dark, blizzard" */
function settingText(c: Campaign, g: Group, meeting: Meeting): Sentence {
  const { doing, found } = meeting;
  const [watcher] = whoIsAwake(c, g, meeting);
  const doings = {
    moving: 'on the move',
    halted: g.camp.pitched ? 'in camp' : 'at a halt',
    sleeping: watcher ? say`${watcher}’s watch` : 'nobody on watch',
  };
  const light = sightOf(c, found) ? 'dark' : 'dim';
  return joined(
    [clockText(c.now), doings[doing], light, WEATHER_NAMES[weatherOf(c, found)].toLowerCase()],
    ', ',
  );
}

const LONGEST_TITLE = 60;

/** A row that is only a few words is its own title. */
function titleIn(words: string): string {
  const isBrief = words.length <= LONGEST_TITLE && !/[.!?]\s|\n/.test(words);
  return (isBrief && words.replace(/[.!?]$/, '')) || 'something';
}

export function titleOf({
  foes,
  scene,
  words = '',
}: Pick<Found, 'foes' | 'scene'> & { words?: string }): string {
  if (foes) return foes;
  return !scene ? titleIn(words) : ('name' in scene && scene.name) || SCENE_TITLES[scene.kind];
}

/** "2 winter wolves, 30 ft away" */
function sightingText(c: Campaign, found: Found): Sentence {
  const feet = Math.min(found.feet, sightOf(c, found)?.feet ?? Infinity);
  const away = AT_HAND.includes(found.scene?.kind) ? '' : say`, ${{ feet }} away`;
  return say`${titleOf(found)}${away}`;
}

export function headlineOf(c: Campaign, g: Group, meeting: Meeting): Sentence {
  return say`${settingText(c, g, meeting)}: ${sightingText(c, meeting.found)}`;
}

/** Puts an encounter on the DM's card. What it is gets rolled, unless it is one that was put off. */
export function meet(
  c: Campaign,
  g: Group,
  table: Table,
  doing: Meeting['doing'],
  known: Found | null,
): void {
  const meeting = { found: known ?? rollFound(c, g, table, doing === 'moving'), doing, isPlaying: false };
  const { words, rolls } = meeting.found;
  encountersOf(c, g).meeting = meeting;
  table.tell?.({
    kind: 'encounter',
    rule: 'encounter.meeting',
    to: 'dm',
    text: say`Encounter: ${sightingText(c, meeting.found)}.`,
    details: [`${settingText(c, g, meeting).text}.`, words, ...rolls].filter(Boolean),
  });
}

export const ENCOUNTER_WAITING = 'An encounter is waiting. Play it, skip it or put it off first.';

export function isEncounterWaiting(g: Group): boolean {
  return g.encounters?.meeting?.isPlaying === false;
}
