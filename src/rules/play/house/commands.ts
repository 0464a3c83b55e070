import * as v from 'valibot';
import { DICE_MODES, type Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Name } from '../../basics/fields';
import { adopt } from './adopt';
import { allPutBack, keepingAdditions } from './changes';
import { listCommands } from './list-commands';
import { inEdition, presetOf, PRESETS, switchedTo } from '../../state/house/presets';
import { EDITIONS, HouseRules, PRESET_IDS } from '../../state/house/schema';
import { partAt, withPart } from './setting';
import { SETTINGS, type Setting } from '../../state/house/settings/pages';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { ChosenUnits } from '../../state/units';

const DICE_MODE_NAMES = { app: 'App rolls', players: 'Players roll', table: 'Table rolls' } as const;

function settingAt(path: string): Setting {
  return (
    Object.values(SETTINGS)
      .flat()
      .find((setting) => setting.path === path) ?? refuse('There is no such setting.')
  );
}

function setPart(c: Campaign, table: Table, path: string, part: unknown): void {
  if (partAt(c.house, path) === undefined) refuse('Switch that save on first.', 'value');
  adopt(c, table, withPart(c.house, path.split('.'), part), { field: 'value' });
}

export const houseCommands = {
  ...listCommands,

  setHouseRule: command({
    input: v.object({
      path: v.string(),
      value: v.union([v.string(), v.number(), v.boolean()], 'Enter a value.'),
    }),
    label: (_, _g, { path }) => `Change “${settingAt(path).label}”`,
    run(c, _, table, { path, value }) {
      const { whenOn } = settingAt(path);
      if (whenOn) setPart(c, table, path, value ? (partAt(c.house, path) ?? whenOn) : null);
      else setPart(c, table, path, value);
    },
  }),

  putBackSetting: command({
    input: v.object({ path: v.string() }),
    label: (_, _g, { path }) => `Put back “${settingAt(path).label}”`,
    run: (c, _, table, { path }) => setPart(c, table, path, partAt(presetOf(c.house), path)),
  }),

  putAllBack: command({
    input: v.object({}),
    label: () => 'Put all the house rules back',
    run: (c, _, table) =>
      adopt(c, table, allPutBack(c.house), {
        news: `The house rules are put back to “${PRESETS[c.house.preset].name}”.`,
      }),
  }),

  choosePreset: command({
    input: v.object({ preset: v.picklist(PRESET_IDS, 'Choose one from the list.') }),
    label: (_, _g, { preset }) => `Play by “${PRESETS[preset].name}”`,
    run: (c, _, table, { preset }) =>
      adopt(c, table, switchedTo(c.house, preset), {
        news: `The campaign plays by “${PRESETS[preset].name}”.`,
      }),
  }),

  chooseEdition: command({
    input: v.object({ edition: v.picklist(EDITIONS, 'Choose one from the list.') }),
    label: (_, _g, { edition }) => `Play by the ${edition} rules`,
    run: (c, _, table, { edition }) =>
      adopt(c, table, inEdition(c.house, edition), { news: `The campaign plays by the ${edition} rules.` }),
  }),

  loadHouseRules: command({
    input: v.object({ house: HouseRules }),
    label: () => 'Load house rules',
    run: (c, _, table, { house }) =>
      adopt(c, table, keepingAdditions(c.house, house), { news: 'House rules are loaded from a file.' }),
  }),

  setDiceMode: command({
    input: v.object({ mode: v.picklist(DICE_MODES) }),
    label: (_, _g, { mode }) => `Switch to “${DICE_MODE_NAMES[mode]}”`,
    run(c, _g, _, { mode }) {
      c.diceMode = mode;
    },
  }),

  setUnits: command({
    input: v.partial(ChosenUnits),
    label: () => 'Change the units',
    run(c, _g, _, { dm = c.units.dm, players = c.units.players }) {
      c.units = { dm, players };
    },
  }),

  renameCampaign: command({
    input: v.object({ name: Name }),
    label: () => 'Rename the campaign',
    run(c, _g, _, { name }) {
      c.name = name;
    },
  }),
};
