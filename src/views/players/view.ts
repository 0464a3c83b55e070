import type { Weather } from '../../rules/state/weather';
import type { Tile } from '../../geometry/tiles';
import type { Chart } from '../map/chart';
import type { Tone } from '../parts';
import type { Campaign } from '../../rules/state/campaign';
import type { NewEntry } from '../../rules/basics/journal';

/*
 * All that players are ever sent, as plain JSON. It is filled in field by field, never by spreading one of
 * the DM's views, so whatever is added to those stays the DM's. It holds no id, count or revision that a
 * secret action could move.
 */

export interface Label {
  text: string;
  tone: Tone;
}

export interface Meter extends Label {
  /** How full its bar is, from 0 to 1. */
  share: number;
}

export interface PlayersRoute {
  title: string;
  progress: string;
  arrival: string;
  /** The party cannot tell how far it has to go, so there are no legs. */
  blind: boolean;
  legs: { miles: number; done: number }[];
}

export interface PlayersMap {
  chart: Chart;
  /** Of the chart's picture. Their files are sent apart, and only when they change. */
  tiles: Tile[];
}

export interface PlayersMember {
  name: string;
  role: string;
  /** A hireling's is `inWords`, with no figure. */
  hp: Meter & { inWords?: true };
  exhaustion: number;
  exhaustionTone: Tone;
  labels: Label[];
}

export interface PlayersRoll {
  name: string;
  title: string;
  /** "+6", or "1d8". */
  roll: string;
  notes: string[];
}

export interface PlayersScene {
  title: string;
  status: string;
  tallies: { name: string; filled: number; of: number; tone: Tone }[];
  /** The order of turns, or the sectors of a search. */
  tiles: (Label & { name: string; current: boolean })[];
}

/** The facts that the picture is drawn from. */
export const SIGHTS = [
  'clear',
  'blizzard',
  'twilight',
  'aurora',
  'full-moon',
  'road',
  'mountain',
  'trees',
  'water',
  'floes',
  'ice',
  'town',
  'boat',
  'camp',
  'fire',
  'tents',
  'snow-cave',
  'cave',
] as const;
export type Sight = (typeof SIGHTS)[number];

export interface Vista {
  sights: Sight[];
  /** How much of the twilight has gone, from 0 to 1. */
  twilight: number | null;
  /** From 0 at new, through a half at full. Null when the weather hides it. */
  moon: number | null;
  /** The group on the trail, from back to front. */
  file: ('walker' | 'flier' | 'dogsled' | 'axebeak' | 'horse' | 'sledge')[];
  people: number;
}

export interface Coming {
  what: string;
  when: string;
}

export interface Tonight {
  jobs: { name: string; who: string }[];
  watches: { from: string; who: string; current: boolean }[];
}

export interface PlayersView {
  time: string;
  date: string;
  where: string;
  light: { dim: boolean; name: string; next: string };
  weather: { kind: Weather; name: string; feelsLike: string; effects: string[] };
  vista: Vista;
  /** To read aloud, if the DM has shown any. */
  words: string | null;
  tonight: Tonight | null;
  route: PlayersRoute | null;
  /** Null while the party cannot tell where it is. */
  map: PlayersMap | null;
  members: PlayersMember[];
  teams: { name: string; note: Label; load: Meter }[];
  teamsStatus: Label | null;
  stores: { name: string; held: Meter; needed: number | null; short: string | null }[];
  rolls: PlayersRoll[];
  scene: PlayersScene | null;
  /** The next public deadline, and then other public events, soonest first. */
  coming: Coming[];
  /** Newest first. */
  lately: { time: string; text: string }[];
}

/** How far the players have seen things go. */
export interface Seen {
  campaign: Campaign;
  soFar: NewEntry[];
  rolls: PlayersRoll[];
}
