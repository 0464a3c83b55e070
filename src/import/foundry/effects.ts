import { at, listAt, numberAt, textAt } from '../json';
import { isInUse, type Item } from './items';

/** In the order of Foundry's mode numbers, which is also the order in which they apply. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** One thing that an active effect does to its actor. */
export interface Change {
  /** Without its leading `system.` or `data.`. */
  key: string;
  mode: string;
  value: string;
  priority: number;
  source: string;
  /** From a spell or a condition, which will be over long before the journey is. */
  passing: boolean;
}

function nameOf(effect: unknown): string {
  return textAt(effect, 'name') || textAt(effect, 'label');
}

function changesIn(effect: unknown, passing: boolean): Change[] {
  if (at(effect, 'disabled') === true || textAt(effect, 'type') === 'enchantment') return [];
  const changes = at(effect, 'changes') ? listAt(effect, 'changes') : listAt(effect, 'system.changes');
  return changes.map((change) => {
    const mode = MODES[numberAt(change, 'mode') ?? -1] ?? textAt(change, 'type');
    return {
      key: textAt(change, 'key').replace(/^(system|data)\./, ''),
      mode,
      value: textAt(change, 'value'),
      priority: numberAt(change, 'priority') ?? 10 * MODES.indexOf(mode),
      source: nameOf(effect),
      passing,
    };
  });
}

function isPassing(effect: unknown): boolean {
  const timed = ['seconds', 'rounds', 'turns', 'value'].some((unit) => numberAt(effect, `duration.${unit}`));
  return timed || listAt(effect, 'statuses').length > 0 || !!at(effect, 'flags.core.statusId');
}

/** Older versions copy an item's effect onto the actor, and it is the copy that the player switches. */
export function activeChanges(actor: unknown, items: readonly Item[]): Change[] {
  const uncopied = items.flatMap((item) =>
    item.effects.filter((effect) => at(effect, 'transfer') === true).map((effect) => ({ item, effect })),
  );
  const onActor = listAt(actor, 'effects').flatMap((effect) => {
    const origin = items.find((item) => item.id && textAt(effect, 'origin').split('.').includes(item.id));
    const index = uncopied.findIndex(
      (own) => nameOf(own.effect) === nameOf(effect) && (!origin || own.item === origin),
    );
    const original = index < 0 ? undefined : uncopied.splice(index, 1)[0];
    const item = original?.item ?? origin;
    const passing = item?.type === 'spell' || (!original && isPassing(effect));
    return item && !passing && !isInUse(item) ? [] : changesIn(effect, passing);
  });
  const onItems = uncopied.flatMap(({ item, effect }) =>
    item.type !== 'spell' && isInUse(item) ? changesIn(effect, false) : [],
  );
  return [...onActor, ...onItems].sort((one, other) => one.priority - other.priority);
}
