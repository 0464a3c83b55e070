import type { Campaign } from '../../rules/state/campaign';
import { differences, type Change } from '../../rules/play/house/changes';
import type { List } from '../../rules/state/house/lists';
import { valueAt, type Groups, type Setting, type SettingValue } from '../../rules/play/house/setting';
import { PAGES } from '../../rules/play/house/settings';
import type { Command } from '../../rules/play/command-list';
import type { Badge } from '../parts';

export type SettingView = Pick<Setting, 'path' | 'label' | 'kind' | 'choices' | 'form' | 'hint'> & {
  value: SettingValue;
};

interface TableView {
  columns: string[];
  /** A null cell has no figure. */
  rows: { name: string; cells: (SettingView | null)[] }[];
  hint: string | undefined;
}

export interface Difference extends Omit<Change, 'target'> {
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
  const { path, label, kind, choices, form, hint } = setting;
  return { path, label, kind, choices, form, hint, value };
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
  return { columns, rows, hint: cells.find(({ hint }) => hint)?.hint };
}

function groupViews(c: Campaign, groups: Groups): GroupView[] {
  return Object.entries(groups).flatMap(([name, all]) => {
    const used = all.filter((setting) => setting.used?.(c) ?? true);
    const settings = used.flatMap((setting) => (setting.cell ? [] : (settingView(c, setting) ?? [])));
    const cells = used.filter(({ cell }) => cell);
    const warnings = used
      .flatMap((setting) => setting.warning?.(c) ?? [])
      .map((text): Badge => ({ text, tone: 'warn', icon: 'warning' }));
    return used.length ? { name, table: tableView(c, cells), settings, warnings } : [];
  });
}

export function differenceViews({ house }: Campaign): Difference[] {
  const groups = Object.values<Groups>(PAGES).flatMap((page) => Object.entries(page));
  return differences(house).map(({ target, ...change }) =>
    'list' in target
      ? { ...change, home: target.list, putBack: { type: 'putBackEntry', ...target } }
      : {
          ...change,
          home: groups.find(([, settings]) => settings.some(({ path }) => path === target.path))?.[0] ?? '',
          putBack: { type: 'putBackSetting', ...target },
        },
  );
}

/** Only what the campaign's models use. */
export function pageViews(c: Campaign, changed: Difference[]): PageView[] {
  return Object.entries<Groups>(PAGES)
    .map(([name, all]) => {
      const [groups, lists] = [groupViews(c, all), listsOn(c, name)];
      const homes = [...groups.map((group) => group.name), ...lists];
      return { name, groups, lists, differences: changed.filter(({ home }) => homes.includes(home)) };
    })
    .filter(({ groups, lists }) => groups.length || lists.length);
}
