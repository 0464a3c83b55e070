import type { Campaign } from '../campaign';
import type { Terrain } from '../travel';
import { rollsDistance } from './models';
import type { HouseRules } from './schema';

export const GROUNDS = { tundra: 'Tundra or road', mountain: 'Mountainside' };
export const NIGHT_ROWS = { unprepared: 'Unprepared', clothed: 'Warm clothing', warmed: 'Clothing and fire' };
export const WINDS = { blowing: 'Blowing winds', howling: 'Howling winds', blizzard: 'Blizzard' };
export const TERRAIN_NAMES: Record<Terrain, string> = {
  road: 'Road',
  tundra: 'Tundra',
  mountain: 'Mountain',
};

const slow = ({ house }: Campaign): boolean => house.animals.slowSleds;
const brisk = (c: Campaign): boolean => !slow(c);

export const SPEED_ROWS: Record<
  keyof HouseRules['speeds'],
  { name: string; used?: (c: Campaign) => boolean }
> = {
  foot: { name: 'On foot', used: (c) => !rollsDistance(c) },
  // Even where walkers roll for their distance, this is the pace of a team that is led.
  snowshoes: { name: 'Snowshoes' },
  dogs1: { name: 'Up to 3 dogs', used: brisk },
  dogs4: { name: '4–5 dogs', used: brisk },
  dogs6: { name: '6–7 dogs', used: brisk },
  dogs8: { name: '8–9 dogs', used: brisk },
  dogs10: { name: '10–16 dogs', used: brisk },
  axebeak: { name: 'Axebeak', used: brisk },
  slowSleds: { name: 'Dogsled or axebeak', used: slow },
  horse: { name: 'Horse' },
  sledge: { name: 'Troika or sledge' },
};
