import { UNIT_CHOICES, type UnitChoice } from '../rules/state/units';
import type { DiceMode } from '../rules/state/campaign';
import { PRESET_CHOICES } from '../rules/state/house/presets';
import { EDITION_CHOICES, type Edition, type PresetId } from '../rules/state/house/schema';
import { TEN_TOWNS } from '../rules/map/dale';
import { optionsOf } from '../views/parts';
import { LIMITS } from '../rules/basics/fields';
import { refuse } from '../rules/basics/refusal';
import type { Contents } from '../storage/records';
import { begin } from './begin';

/** What a new campaign can choose from. */
export const STARTS = {
  towns: optionsOf(TEN_TOWNS),
  presets: PRESET_CHOICES,
  editions: EDITION_CHOICES,
  units: UNIT_CHOICES,
};

export interface FirstChoices {
  name: string;
  at: string;
  /** With it the map is empty, but for a town of this name. */
  home?: string | null;
  diceMode: DiceMode;
  preset?: PresetId;
  edition?: Edition;
  units?: UnitChoice;
  encounters?: boolean;
}

export function firstDay({
  name,
  at,
  home = null,
  diceMode,
  preset = 'icewind-dale',
  edition = '2014',
  units = 'imperial',
  encounters = true,
}: FirstChoices): Contents {
  const [seed = 0] = crypto.getRandomValues(new Int32Array(1));
  if (home?.trim() === '') refuse('Enter a name.', 'home');
  // As commands, so that they are checked like any other input.
  return begin(
    { name, seed, ...(home === null ? { at } : { home: home.trim().slice(0, LIMITS.characters) }) },
    [
      { type: 'renameCampaign', name },
      { type: 'setDiceMode', mode: diceMode },
      { type: 'setUnits', dm: units },
      { type: 'choosePreset', preset },
      { type: 'chooseEdition', edition },
      { type: 'setEncounters', often: encounters ? 'usual' : 'off' },
    ],
  );
}
