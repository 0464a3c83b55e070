import { why, type Tone, type Why } from '../parts';
import { percent, thousands } from '../../rules/basics/words';
import { plausibleRange } from '../../forecast/spread';
import type { RuleId } from '../../rules/basics/rule-titles';

export interface Chance {
  share: number;
  text: string;
  tone: Tone;
  why: Why;
}

/** How bad it is for something to happen: a death is alarming at odds that would be fine for a cold night. */
const TONES = {
  hope: (share: number): Tone => (share >= 0.95 ? 'good' : share >= 0.7 ? 'warn' : 'bad'),
  trouble: (share: number): Tone => (share <= 0.05 ? 'good' : share < 0.5 ? 'warn' : 'bad'),
  disaster: (share: number): Tone => (share < 0.005 ? 'good' : share < 0.05 ? 'warn' : 'bad'),
};

/** Tips a half in rounding against the party, so that a hope and its opposite make 100%. */
const HAIR = 1e-13;

export interface Event {
  title: string;
  kind: keyof typeof TONES;
  rule: RuleId;
  note?: string;
}

export function chanceOf(hits: number, trips: number, { title, kind, rule, note }: Event): Chance {
  const share = hits / trips;
  const [low, high] = plausibleRange(hits, trips).map(percent);
  const range = low === high ? `is ${low}` : `lies between ${low} and ${high}`;
  return {
    share,
    text: percent(share + (kind === 'hope' ? -HAIR : HAIR)),
    tone: TONES[kind](share),
    why: why(
      rule,
      title,
      `On ${thousands(hits)} of ${thousands(trips)} trips played.`,
      `Allowing for the luck of those trips, the true chance very likely ${range}.`,
      note,
    ),
  };
}
