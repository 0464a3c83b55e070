import type { Terrain } from '../travel';

export const GROUNDS = { tundra: 'Tundra or road', mountain: 'Mountainside' };
export const NIGHT_ROWS = { unprepared: 'Unprepared', clothed: 'Warm clothing', warmed: 'Clothing and fire' };
export const WINDS = { blowing: 'Blowing winds', howling: 'Howling winds', blizzard: 'Blizzard' };
export const TERRAIN_NAMES: Record<Terrain, string> = {
  road: 'Road',
  tundra: 'Tundra',
  mountain: 'Mountain',
};
