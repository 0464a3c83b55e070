import type { Campaign } from '../../rules/state/campaign';
import { differences } from '../../rules/play/house/changes';
import type { List } from '../../rules/state/house/lists';
import { isMet, valueAt } from '../../rules/play/house/setting';
import type { SettingValue } from '../../rules/state/house/settings/declare';
import { PAGES, type Cards, type Setting } from '../../rules/state/house/settings/pages';
import type { Command } from '../../rules/play/command-list';
import type { Badge } from '../parts';
import { unitSymbol } from '../../rules/basics/amounts';
import { textOf } from '../../rules/basics/sentences';

export type SettingView = Pick<
  Setting,
  'path' | 'label' | 'kind' | 'choices' | 'form' | 'hint' | 'measure' | 'isWhole'
> & {
  value: SettingValue;
};

interface TableView {
  columns: string[];
  /** A null cell has no figure. */
  rows: { name: string; cells: (SettingView | null)[] }[];
  hint: string | undefined;
}

export interface Difference {
  label: string;
  from: string;
  to: string;
  /** The name of the card that it is changed on, or of its list. */
  home: string;
  putBack: Command;
}

export interface GroupView {
  name: string;
  table: TableView | null;
  settings: SettingView[];
  warnings: Badge[];
}

export interface PageView {
  name: string;
  groups: GroupView[];
  lists: List[];
  differences: Difference[];
}

function stacking(models: Record<string, boolean>): string | null {
  return Object.values(models).filter(Boolean).length > 1
    ? 'Stacked, these are harsher than intended.'
    : null;
}

/** What is unwise or surprising, though allowed, about the way that a setting stands. */
const WARNINGS: Partial<Record<string, (c: Campaign) => string | null>> = {
  'coldAwake.warmth': ({ house }) => stacking(house.coldAwake),
  'coldAsleep.warmth': ({ house }) => stacking(house.coldAsleep),
  'encounters.often': (c) =>
    c.offerEncounters ? 'They are off until you switch them on, from Travel.' : null,
};

function listsOn(c: Campaign, page: string): List[] {
  const lists: Partial<Record<string, List[]>> = {
    Gear: ['catalogue'],
    'Survival Packs': c.house.packs ? ['packItems', 'packSpells'] : [],
    Restrictions: ['restrictions'],
  } satisfies Partial<Record<keyof typeof PAGES, List[]>>;
  return lists[page] ?? [];
}

function settingView(c: Campaign, setting: Setting | undefined): SettingView | null {
  const value = setting && valueAt(c.house, setting);
  if (!setting || value === undefined) return null;
  const { path, label, kind, choices, form, hint, measure, isWhole } = setting;
  return { path, label, kind, choices, form, hint, measure, isWhole, value };
}

function tableView(c: Campaign, cells: Setting[]): TableView | null {
  if (!cells.length) return null;
  const headings = (side: 'row' | 'column'): string[] => [
    ...new Set(cells.flatMap(({ cell }) => cell?.[side] ?? [])),
  ];
  const columns = headings('column');
  const rows = headings('row').map((name) => ({
    name,
    cells: columns.map((column) =>
      settingView(
        c,
        cells.find(({ cell }) => cell?.row === name && cell.column === column),
      ),
    ),
  }));
  const heading = (column: string): string => {
    const measure = cells.find(({ cell }) => cell?.column === column)?.measure;
    return measure ? `${column}, ${unitSymbol(measure)}` : column;
  };
  return { columns: columns.map(heading), rows, hint: cells.find(({ hint }) => hint)?.hint };
}

function isUsed(c: Campaign, { path, usedIf = [] }: Setting): boolean {
  if (path === 'degrees') return [c.units.dm, c.units.players].includes('imperial');
  return usedIf.every((condition) => isMet(c.house, condition));
}

function groupViews(c: Campaign, groups: Cards): GroupView[] {
  return Object.entries(groups).flatMap(([name, all]) => {
    const used = all.filter((setting) => isUsed(c, setting));
    const settings = used.flatMap((setting) => (setting.cell ? [] : (settingView(c, setting) ?? [])));
    const cells = used.filter(({ cell }) => cell);
    const warnings = used
      .flatMap(({ path }) => WARNINGS[path]?.(c) ?? [])
      .map((text): Badge => ({ text, tone: 'warn', icon: 'warning' }));
    return used.length ? { name, table: tableView(c, cells), settings, warnings } : [];
  });
}

export function differenceViews({ house }: Campaign): Difference[] {
  const groups = Object.values<Cards>(PAGES).flatMap((page) => Object.entries(page));
  return differences(house).map(({ target, label, from, to }) => {
    const change = { label: textOf(label), from: textOf(from), to: textOf(to) };
    return 'list' in target
      ? { ...change, home: target.list, putBack: { type: 'putBackEntry', ...target } }
      : {
          ...change,
          home: groups.find(([, settings]) => settings.some(({ path }) => path === target.path))?.[0] ?? '',
          putBack: { type: 'putBackSetting', ...target },
        };
  });
}

/** Only what the campaign's models use. */
export function pageViews(c: Campaign, changed: Difference[]): PageView[] {
  return Object.entries<Cards>(PAGES)
    .map(([name, all]) => {
      const [groups, lists] = [groupViews(c, all), listsOn(c, name)];
      const homes = [...groups.map((group) => group.name), ...lists];
      return { name, groups, lists, differences: changed.filter(({ home }) => homes.includes(home)) };
    })
    .filter(({ groups, lists }) => groups.length || lists.length);
}
