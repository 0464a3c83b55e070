import { at, listAt, textAt } from '../json';
import { changesIn, inOrder, isTimed, nameOf, type Change } from './changes';
import { isInUse, type Item } from './items';

function isCondition(effect: unknown): boolean {
  return listAt(effect, 'statuses').length > 0 || !!at(effect, 'flags.core.statusId');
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
    const passing = item?.type === 'spell' || isTimed(effect) || (!original && isCondition(effect));
    return item && (original || !passing) && !isInUse(item) ? [] : changesIn(effect, passing);
  });
  const onItems = uncopied.flatMap(({ item, effect }) =>
    item.type !== 'spell' && isInUse(item) ? changesIn(effect, isTimed(effect)) : [],
  );
  return inOrder([...onActor, ...onItems]);
}
