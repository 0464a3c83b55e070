import { SETTINGS } from '../../../src/rules/state/house/settings/pages';
import { EDITIONS, PRESET_IDS } from '../../../src/rules/state/house/schema';
import { PRESETS } from '../../../src/rules/state/house/presets';
import { ware } from '../move-parts';

/** Switches, choices and times are varied by themselves. Numbers are varied only if listed here. */
const HOUSE_NUMBERS = { freshPoundsADay: [2, 3], driedPoundsADay: [1, 1.5], 'speeds.foot.tundra': [0.33, 1] };

function houseRule(pick) {
  const settings = Object.values(SETTINGS).flat();
  const { path, kind, choices } = pick(
    settings.filter((one) => one.kind !== 'number' || one.path in HOUSE_NUMBERS),
  );
  const usual = { switch: [true, false], time: [0, 450, 720, 1080, 1439] }[kind];
  return { path, value: pick(HOUSE_NUMBERS[path] ?? usual ?? choices.map((choice) => choice.value)) };
}

export default {
  setHouseRule: { weight: 4, input: ({ pick }) => houseRule(pick) },
  putBackSetting: { input: ({ pick }) => ({ path: houseRule(pick).path }) },
  putAllBack: {},
  choosePreset: { input: ({ pick }) => ({ preset: pick(PRESET_IDS) }) },
  chooseEdition: { input: ({ pick }) => ({ edition: pick(EDITIONS) }) },
  loadHouseRules: { input: ({ pick }) => ({ house: PRESETS[pick(PRESET_IDS)].house }) },
  setDiceMode: { input: ({ c }) => ({ mode: c.diceMode }) },
  setUnits: { input: ({ c, pick }) => ({ dm: c.units.dm, players: pick([null, c.units.dm]) }) },
  renameCampaign: { input: ({ pick }) => ({ name: pick(['Thaw', 'Rime']) }) },
  listWare: { input: (tools) => ({ was: null, ware: { ...ware(tools), name: 'Curio' } }) },
  listPackItem: { input: (tools) => ({ was: null, name: 'Spare', uses: 1, ware: ware(tools), count: 2 }) },
  listPackSpell: { input: () => ({ was: null, name: 'Heroes’ Feast' }) },
  listRestriction: { input: () => ({ was: null, name: 'Fly', ruling: 'banned', note: '' }) },
  unlist: { input: ({ c, pick }) => ({ list: 'catalogue', name: pick(c.house.catalogue).name }) },
  putBackEntry: {
    after: ['unlist'],
    input: ({ c, pick }) => ({ list: 'catalogue', name: pick(PRESETS[c.house.preset].house.catalogue).name }),
  },
};
