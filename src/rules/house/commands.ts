import * as v from 'valibot';
import { DICE_MODES } from '../campaign';
import { command, refuse } from '../command';
import { Name } from '../fields';
import { maxHpOf } from '../party/hit-points';
import { clockText } from '../time/calendar';
import { HouseRules } from './schema';
import { SETTINGS, valueAt, withValue, type Setting, type SettingValue } from './settings';

export const DICE_MODE_NAMES = { app: 'App rolls', players: 'Players roll', table: 'Table rolls' } as const;

function settingAt(path: string): Setting {
  return (
    Object.values(SETTINGS)
      .flat()
      .find((setting) => setting.path === path) ?? refuse('There is no such setting.')
  );
}

function valueText({ kind, choices }: Setting, value: SettingValue): string {
  if (kind === 'switch') return value ? 'on' : 'off';
  if (kind === 'time') return clockText(Number(value));
  return choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

export const houseCommands = {
  setHouseRule: command({
    input: v.object({
      path: v.string(),
      value: v.union([v.string(), v.number(), v.boolean()], 'Enter a value.'),
    }),
    label: (_, { path }) => `Change “${settingAt(path).label}”`,
    run(c, table, { path, value }) {
      const setting = settingAt(path);
      const changed = v.safeParse(HouseRules, withValue(c.house, path.split('.'), value));
      if (!changed.success) refuse(changed.issues[0].message, 'value');
      const text = `House rule changed. ${setting.label}: ${valueText(setting, valueAt(c.house, path))} to ${valueText(setting, value)}.`;
      c.house = changed.output;
      // The ladders differ on the HP maximum.
      for (const member of c.members) member.hp = Math.min(member.hp, maxHpOf(c, member));
      table.tell?.({ kind: 'ruling', text });
    },
  }),

  setDiceMode: command({
    input: v.object({ mode: v.picklist(DICE_MODES) }),
    label: (_, { mode }) => `Switch to “${DICE_MODE_NAMES[mode]}”`,
    run(c, _, { mode }) {
      c.diceMode = mode;
    },
  }),

  renameCampaign: command({
    input: v.object({ name: Name }),
    label: () => 'Rename the campaign',
    run(c, _, { name }) {
      c.name = name;
    },
  }),
};
