import { carriers, isCrowded, isStraining, isStuck } from '../../rules/animals/carriers';
import type { Campaign } from '../../rules/state/campaign';
import { burdenOf } from '../../rules/gear/load';
import { stockOf } from '../../rules/gear/stock';
import { travellers } from '../../rules/party/members';
import { mph, names, pounds } from '../../rules/basics/words';
import { partyPace } from '../../rules/travel/speed';
import { sameGroup, type Group } from '../../rules/state/group';
import { measured } from '../../rules/basics/amounts';

export interface Carrying {
  id: string;
  name: string;
  /** In what it holds itself, riders apart. */
  change: string;
  load: string;
  over: boolean;
}

type Load = Omit<Carrying, 'change'>;

function loadsOf(c: Campaign, g: Group): Load[] {
  const borne = carriers(c, g).map((carrier): Load => {
    const trouble = [
      isStuck(carrier) && 'cannot move',
      isStraining(carrier) && 'straining',
      isCrowded(carrier) && 'out of room',
    ].find(Boolean);
    const load = `${measured('pounds', [carrier.pounds, carrier.limit])}${trouble ? `, ${trouble}` : ''}`;
    return { id: carrier.of.id, name: carrier.of.name, load, over: !!trouble };
  });
  const walked = travellers(c, g).map((member): Load => {
    const { pounds: carried, capacity, over } = burdenOf(c, member);
    const load = `${measured('pounds', [carried, capacity])}${over ? ', overloaded' : ''}`;
    return { id: member.id, name: member.name, load, over };
  });
  return [...borne, ...walked];
}

/** Every load that a purchase changes, and the cache where the party stands. */
export function carryingView(before: Campaign, g: Group, after: Campaign): Carrying[] {
  const afterGroup = sameGroup(after, g);
  const gain = (id: string): number => stockOf(after, id).pounds - stockOf(before, id).pounds;
  const old = new Map(loadsOf(before, g).map(({ id, load }) => [id, load]));
  const changed = loadsOf(after, afterGroup).filter(({ id, load }) => old.get(id) !== load);
  const cache =
    afterGroup.at && gain(afterGroup.at)
      ? [{ id: afterGroup.at, name: 'Left here', load: '', over: false }]
      : [];
  return [...changed, ...cache].map((load) => ({
    ...load,
    change: gain(load.id) ? `${gain(load.id) > 0 ? '+' : ''}${pounds(gain(load.id))}` : '',
  }));
}

/** Animals are bought for their speed, and one walker takes it all away. */
export function walkerWarnings(c: Campaign, g: Group): string[] {
  const { walkers, carriers: borne, mph: speed } = partyPace(c, g, 'tundra');
  const isHeldBack = walkers.length > 0 && borne.length > 0 && borne.every((one) => one.mph > speed);
  const who = names(walkers.map(({ member }) => member));
  return isHeldBack ? [`${who} would walk, which holds everyone to ${mph(speed)} over tundra.`] : [];
}
