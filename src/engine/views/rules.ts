import type { Campaign } from '../../rules/campaign';
import { USES, type Use } from '../../rules/gear/schema';
import { LIST_NAMES, type List } from '../../rules/house/lists';
import { PRESET_CHOICES, PRESETS } from '../../rules/house/presets';
import { RULINGS, type HouseRules, type PresetId } from '../../rules/house/schema';
import { CHAPTERS, RULES, type RuleId, type RuleText } from '../../rules/reference/rules';
import { houseFile, readHouseFile } from './house/file';
import { differenceViews, pageViews, type Difference, type PageView } from './house/pages';
import { boonNotes, housePreview } from './house/previews';
import { optionsFrom, type Option } from './parts';

export interface RuleView {
  id: string;
  title: string;
  paragraphs: string[];
  tables: string[][][];
  inForce: boolean;
}

export interface RulesView {
  campaign: string;
  preset: { id: PresetId; name: string };
  presets: typeof PRESET_CHOICES;
  differences: Difference[];
  pages: PageView[];
  lists: Pick<HouseRules, List>;
  listNames: typeof LIST_NAMES;
  uses: Option<Use>[];
  rulings: typeof RULINGS;
  chapters: { name: string; rules: RuleView[] }[];
}

export function ruleText(c: Campaign, id: string): RuleView {
  const rule: RuleText = RULES[id as RuleId];
  return {
    id,
    title: rule.title,
    paragraphs: rule.text(c.house, c),
    tables: rule.tables?.(c) ?? [],
    inForce: rule.inForce?.(c) ?? true,
  };
}

export function rulesView(c: Campaign): RulesView {
  const { preset, catalogue, packItems, packSpells, restrictions } = c.house;
  const differences = differenceViews(c);
  return {
    campaign: c.name,
    preset: { id: preset, name: PRESETS[preset].name },
    presets: PRESET_CHOICES,
    differences,
    pages: pageViews(c, differences),
    lists: { catalogue, packItems, packSpells, restrictions },
    listNames: LIST_NAMES,
    uses: optionsFrom(USES),
    rulings: RULINGS,
    chapters: Object.entries(CHAPTERS).map(([name, rules]) => ({
      name,
      rules: Object.keys(rules).map((id) => ruleText(c, id)),
    })),
  };
}

export const rulesQueries = { ruleText, housePreview, boonNotes, houseFile, readHouseFile };
