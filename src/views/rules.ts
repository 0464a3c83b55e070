import { UNIT_CHOICES, type ChosenUnits, unitsOf } from '../rules/state/units';
import { originOf } from '../rules/play/reference/origins';
import type { ShortTrips } from './house/short-trips';
import type { Campaign } from '../rules/state/campaign';
import { USES, type Use } from '../rules/state/gear';
import { LIST_NAMES, type List } from '../rules/state/house/lists';
import { PRESET_CHOICES, PRESETS } from '../rules/state/house/presets';
import {
  EDITION_CHOICES,
  RULINGS,
  type Edition,
  type HouseRules,
  type PresetId,
} from '../rules/state/house/schema';
import { CHAPTERS, RULES } from '../rules/play/reference/rules';
import { houseFile, readHouseFile } from './house/file';
import { differenceViews, pageViews, type Difference, type PageView } from './house/pages';
import { boonNotes, housePreview } from './house/previews';
import { optionsFrom, type Option } from './parts';
import type { RuleText } from '../rules/play/reference/rule-text';
import { type RuleId, RULE_TITLES } from '../rules/basics/rule-titles';
import type { Group } from '../rules/state/group';
import { inUnits } from '../rules/basics/amounts';

export interface RuleView {
  id: string;
  title: string;
  paragraphs: string[];
  tables: string[][][];
  inForce: boolean;
  /** Whose rule it is. */
  origin: string;
}

interface Chapter {
  name: string;
  rules: RuleView[];
}

export interface RulesView {
  units: { chosen: ChosenUnits; choices: typeof UNIT_CHOICES };
  campaign: string;
  preset: { id: PresetId; name: string };
  presets: typeof PRESET_CHOICES;
  edition: Edition;
  editions: typeof EDITION_CHOICES;
  differences: Difference[];
  pages: PageView[];
  lists: Pick<HouseRules, List>;
  listNames: typeof LIST_NAMES;
  uses: Option<Use>[];
  rulings: typeof RULINGS;
  chapters: Chapter[];
  /** The same in the players' units, where those are not the DM's. */
  handout: Chapter[] | null;
}

export function ruleText(c: Campaign, id: string): RuleView {
  const rule: RuleText = RULES[id as RuleId];
  return {
    id,
    title: RULE_TITLES[id as RuleId],
    paragraphs: rule.text(c.house, c),
    tables: rule.tables?.(c) ?? [],
    origin: originOf(c.house, id as RuleId),
    inForce: rule.inForce?.(c) ?? true,
  };
}

function chaptersOf(c: Campaign): Chapter[] {
  return Object.entries(CHAPTERS).map(([name, rules]) => ({
    name,
    rules: Object.keys(rules).map((id) => ruleText(c, id)),
  }));
}

export function rulesView(c: Campaign): RulesView {
  const { preset, catalogue, packItems, packSpells, restrictions } = c.house;
  const theirs = unitsOf(c, 'players');
  const differences = differenceViews(c);
  return {
    units: { chosen: c.units, choices: UNIT_CHOICES },
    campaign: c.name,
    preset: { id: preset, name: PRESETS[preset].name },
    presets: PRESET_CHOICES,
    edition: c.house.edition,
    editions: EDITION_CHOICES,
    differences,
    pages: pageViews(c, differences),
    lists: { catalogue, packItems, packSpells, restrictions },
    listNames: LIST_NAMES,
    uses: optionsFrom(USES),
    rulings: RULINGS,
    chapters: chaptersOf(c),
    handout: theirs === unitsOf(c) ? null : inUnits(theirs, () => chaptersOf(c)),
  };
}

export const rulesQueries = {
  ruleText: (c: Campaign, _g: Group, id: string): RuleView => ruleText(c, id),
  housePreview,
  shortTrips: async (): Promise<ShortTrips> => (await import('./house/short-trips')).shortTrips(),
  boonNotes,
  houseFile,
  readHouseFile: (_: Campaign, _g: Group, file: Blob): Promise<HouseRules> => readHouseFile(file),
};
