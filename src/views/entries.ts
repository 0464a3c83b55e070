import type { Entry } from '../rules/basics/journal';
import { clockText } from '../rules/basics/calendar';
import { dateText } from '../rules/state/dates';
import { ruleTitle } from '../rules/basics/rule-titles';
import type { OpenCampaign } from './open-campaign';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';
import { retold } from '../rules/basics/retold';

export interface EntryView extends Omit<Entry, 'at' | 'who' | 'marks'> {
  time: string;
  date: string;
  /** The member's name that the text opens with, to be set in bold. */
  lead: string;
  ruleTitle: string | null;
  /** Its rolls belong to the last step, and so can still be changed. */
  changeable: boolean;
}

export function entryView(
  game: Pick<OpenCampaign, 'campaign' | 'lastStep' | 'waiting'>,
  stored: Entry,
): EntryView {
  const { lastStep, waiting, campaign } = game;
  const { at, who, marks = [], ...entry } = inUnits(unitsOf(campaign), () => retold(stored));
  const opening = marks[0]?.[0] === 0 ? entry.text.slice(0, marks[0][1]) : '';
  return {
    ...entry,
    time: clockText(at),
    date: dateText(campaign, at),
    lead: who.some(({ name }) => name === opening) ? opening : '',
    ruleTitle: ruleTitle(entry.rule),
    changeable: entry.rolls.length > 0 && !waiting && !!lastStep?.replay && entry.index >= lastStep.from,
  };
}
