import { roughlyWhen } from '../forecast/names';
import type { Campaign } from '../../rules/state/campaign';
import { clockText } from '../../rules/basics/calendar';
import { counted } from '../../rules/basics/words';
import { HORIZON_DAYS, type Outlook } from '../../forecast/outlook';
import { why, type Why } from '../parts';

/** Travel's one line of what Plan says in full. */
export function arrivalView(c: Campaign, { arrival, meals }: Outlook): { text: string; why: Why } {
  const text = arrival === null ? 'No arrival in sight' : `Arriving ${roughlyWhen(c, arrival)}`;
  return {
    text,
    why: why(
      'travel.speed',
      text,
      arrival === null && `They cannot move, or need more than ${HORIZON_DAYS} days.`,
      `Eight hours on the move each day, camp until ${clockText(c.house.bedtime)}, then a long rest, in the weather as rolled.`,
      'It allows for the hours that the navigator is likely to waste, and supposes that nobody fails a save or is left to starve or freeze.',
      arrival !== null && `${counted(meals, 'meal')} on the way.`,
      'Plan plays the same routine with real dice, and gives the odds.',
    ),
  };
}
