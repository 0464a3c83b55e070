import type { Campaign } from '../../state/campaign';
import type { HouseRules } from '../../state/house/schema';

export interface RuleText {
  /** Paragraphs, with this campaign's numbers. † marks a ruling of ours within another's rule. */
  text(house: HouseRules, c: Campaign): string[];
  /** Each is rows of cells. The first row and the first column are headings. */
  tables?(c: Campaign): string[][][];
  /** Left out for a rule that every campaign plays by. */
  inForce?(c: Campaign): boolean;
}
