import { CATALOGUE } from './catalogue';
import { PACK_ITEMS } from './pack-items';
import type { HouseRules } from './schema';
import { USUAL_SETTINGS } from './settings/pages';

export const ICEWIND_DALE: HouseRules = {
  preset: 'icewind-dale',
  edition: '2014',
  ...USUAL_SETTINGS,
  packItems: PACK_ITEMS,
  packSpells: ['Goodberry', 'Tiny Hut', 'Create Food and Water'],
  catalogue: CATALOGUE,
  restrictions: [],
};
