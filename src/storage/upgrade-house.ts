import * as v from 'valibot';
import { changeWords } from '../rules/play/house/changes';
import { PRESETS } from '../rules/state/house/presets';
import { PRESET_IDS, type HouseRules } from '../rules/state/house/schema';
import { partAt, valueWords, withPart } from '../rules/play/house/setting';
import type { SettingValue } from '../rules/state/house/settings/declare';
import { SETTINGS } from '../rules/state/house/settings/pages';

/** How every preset of the earlier formats played, wherever one now differs. Most of these had no setting then. */
const AS_RELEASED: Record<string, SettingValue> = {
  blizzardFillsBlock: true,
  shelterSparesNight: false,
  stormDieEachHour: true,
  'hazards.slide.mountingDamage': true,
  'hazards.challenge.eatingTheDead': 'barred',
};

const Correctable = v.object({
  preset: v.picklist(PRESET_IDS),
  hazards: v.object({ slide: v.object({}), challenge: v.object({}) }),
});

/**
 * Takes unchecked house rules of an earlier format. Each value that the DM had not edited becomes the preset's, and
 * `lines` has one for each that this changes. Damage is left as it is, for whoever checks the result to name.
 */
export function correctedHouse(stored: unknown): { house: unknown; lines: string[] } {
  if (!v.is(Correctable, stored)) return { house: stored, lines: [] };
  let house: unknown = stored;
  const lines: string[] = [];
  for (const setting of Object.values(SETTINGS).flat()) {
    const { path, label } = setting;
    const was = AS_RELEASED[path];
    if (was === undefined || (partAt(stored as HouseRules, path) ?? was) !== was) continue;
    const now = partAt(PRESETS[stored.preset].house, path) as SettingValue;
    house = withPart(house, path.split('.'), now);
    if (now !== was)
      lines.push(changeWords({ label, from: valueWords(setting, was), to: valueWords(setting, now) }).text);
  }
  return { house, lines };
}
