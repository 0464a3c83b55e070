import { isBoarded } from '../../rules/animals/feed';
import { feedThoseLeftBehind } from '../../rules/animals/feeding';
import { type Campaign, copyWithGroup } from '../../rules/state/campaign';
import { counted } from '../../rules/basics/words';
import type { CommandOf } from '../../rules/play/command-list';
import { HORIZON_DAYS } from '../../forecast/outlook';
import { Rehearsal } from '../../rules/play/rehearsal';
import { orRefusal, Refusal } from '../../rules/basics/refusal';
import { prepare } from '../../rules/play/prepare';
import type { Group } from '../../rules/state/group';
import { belongingTo } from '../../rules/party/roster';

/** The days for which every animal waiting here is fed, and the day on which the first dies; null for never within the horizon. */
function fateOf(c: Campaign, g: Group): { fed: number | null; death: number | null } | null {
  const waiting = belongingTo(c, g, c.animals).filter(
    (animal) => animal.leftAt === g.at && !animal.dead && !animal.lost && !isBoarded(c, animal),
  );
  if (!waiting.length) return null;
  let fed: number | null = null;
  for (let day = 1; day <= HORIZON_DAYS; day++) {
    feedThoseLeftBehind(c, g, new Rehearsal());
    if (waiting.some((animal) => animal.daysWithoutFood)) fed ??= day - 1;
    if (waiting.some((animal) => animal.dead)) return { fed, death: day };
  }
  return { fed, death: null };
}

/** What becomes of the animals that would wait outside a town, once these things are left or taken. */
export function feedWarnings(c: Campaign, g: Group, command: CommandOf<'leaveHere' | 'takeBack'>): string[] {
  const [after, afterGroup] = copyWithGroup(c, g);
  const fate = orRefusal(() => {
    prepare(after, afterGroup, command).run(new Rehearsal());
    return fateOf(after, afterGroup);
  });
  if (fate instanceof Refusal || !fate || fate.fed === null) return [];
  const feed = fate.fed
    ? `The feed left with them lasts ${counted(fate.fed, 'day')}.`
    : 'There is not a day’s feed left with them.';
  const death = fate.death ? ` The first starves to death in ${counted(fate.death, 'day')}.` : '';
  return [`Nobody feeds animals here. ${feed}${death}`];
}
