import { type Campaign, copyWithGroup } from '../state/campaign';
import { withItsLost, type Group } from '../state/group';
import { belongingTo } from './roster';

/** The campaign as if `g` and its lost were all there is. It shares its parts with `c`, so rules run on a copy of it. */
export function alone(c: Campaign, g: Group): Campaign {
  const groups = withItsLost(c, g);
  if (groups.length === c.groups.length) return c;
  const others = new Set(
    [...c.members, ...c.animals, ...c.vehicles].flatMap(({ id, group }) =>
      groups.some((own) => own.id === group) ? [] : id,
    ),
  );
  return {
    ...c,
    groups,
    members: [...belongingTo(c, g, c.members)],
    animals: [...belongingTo(c, g, c.animals)],
    vehicles: [...belongingTo(c, g, c.vehicles)],
    items: c.items.filter(({ holder }) => !others.has(holder)),
    boons: c.boons.filter(({ holder }) => holder === null || !others.has(holder)),
  };
}

/** For passing time in a look ahead, which the other groups must not cut short. */
export function copyAlone(c: Campaign, g: Group): [Campaign, Group] {
  return copyWithGroup(alone(c, g), g);
}
