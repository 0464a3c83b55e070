import type { Campaign } from '../../rules/campaign';
import { SETTINGS, valueAt, type Setting, type SettingValue } from '../../rules/house/settings';
import { CHAPTERS, RULES, type RuleId, type RuleText } from '../../rules/reference/rules';

export interface RuleView {
  id: string;
  title: string;
  paragraphs: string[];
}

export interface RulesView {
  settings: { name: string; note: string | null; rows: (Setting & { value: SettingValue })[] }[];
  chapters: { name: string; rules: RuleView[] }[];
}

export function ruleText(c: Campaign, id: string): RuleView {
  const rule: RuleText = RULES[id as RuleId];
  return { id, title: rule.title, paragraphs: rule.text(c.house) };
}

export function rulesView(c: Campaign): RulesView {
  const stacked = Object.values(c.house.coldAsleep).filter(Boolean).length > 1;
  return {
    settings: Object.entries(SETTINGS).map(([name, rows]) => ({
      name,
      note:
        name === 'Cold' && stacked ? 'Two cold rules at once are harsher than either was meant to be.' : null,
      rows: rows.map((row) => ({ ...row, value: valueAt(c.house, row.path) })),
    })),
    chapters: Object.entries(CHAPTERS).map(([name, rules]) => ({
      name,
      rules: Object.keys(rules).map((id) => ruleText(c, id)),
    })),
  };
}

export const rulesQueries = { ruleText };
