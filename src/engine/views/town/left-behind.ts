import { isBoarded } from '../../../rules/animals/feed';
import { feedThoseLeftBehind } from '../../../rules/animals/feeding';
import { scratchCopy, type Campaign } from '../../../rules/campaign';
import { orRefusal, Refusal } from '../../../rules/command';
import { counted } from '../../../rules/words';
import { prepare, type CommandOf } from '../../commands';
import { HORIZON_DAYS } from '../../outlook';
import { Rehearsal } from '../../rehearsal';

/** The days for which every animal waiting here is fed, and the day on which the first dies; null for never within the horizon. */
function fateOf(c: Campaign): { fed: number | null; death: number | null } | null {
  const waiting = c.animals.filter(
    (animal) => animal.leftAt === c.at && !animal.dead && !animal.lost && !isBoarded(c, animal),
  );
  if (!waiting.length) return null;
  let fed: number | null = null;
  for (let day = 1; day <= HORIZON_DAYS; day++) {
    feedThoseLeftBehind(c, new Rehearsal());
    if (waiting.some((animal) => animal.daysWithoutFood)) fed ??= day - 1;
    if (waiting.some((animal) => animal.dead)) return { fed, death: day };
  }
  return { fed, death: null };
}

/** What becomes of the animals that would wait outside a town, once these things are left or taken. */
export function feedWarnings(c: Campaign, command: CommandOf<'leaveHere' | 'takeBack'>): string[] {
  const after = scratchCopy(c);
  const fate = orRefusal(() => {
    prepare(after, command).run(new Rehearsal());
    return fateOf(after);
  });
  if (fate instanceof Refusal || !fate || fate.fed === null) return [];
  const feed = fate.fed
    ? `The feed left with them lasts ${counted(fate.fed, 'day')}.`
    : 'There is not a day’s feed left with them.';
  const death = fate.death ? ` The first starves to death in ${counted(fate.death, 'day')}.` : '';
  return [`Nobody feeds animals here. ${feed}${death}`];
}
