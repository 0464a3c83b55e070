import type { DiceMode } from '../rules/state/campaign';
import { PRESET_CHOICES } from '../rules/state/house/presets';
import type { PresetId } from '../rules/state/house/schema';
import { TEN_TOWNS } from '../rules/map/ten-towns';
import type { Contents } from '../storage/shelf';
import { begin } from './library';
import { optionsOf } from '../views/parts';

/** What a new campaign can choose from. */
export const STARTS = { towns: optionsOf(TEN_TOWNS), presets: PRESET_CHOICES };

export interface FirstChoices {
  name: string;
  at: string;
  diceMode: DiceMode;
  preset?: PresetId;
}

export function firstDay({ name, at, diceMode, preset = 'icewind-dale' }: FirstChoices): Contents {
  const [seed = 0] = crypto.getRandomValues(new Int32Array(1));
  // As commands, so that they are checked like any other input.
  return begin({ name, seed, at }, [
    { type: 'renameCampaign', name },
    { type: 'setDiceMode', mode: diceMode },
    { type: 'choosePreset', preset },
  ]);
}
