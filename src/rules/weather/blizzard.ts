import type { Campaign } from '../state/campaign';
import { holds } from '../gear/stock';
import { travellers } from '../party/members';
import { names, feet } from '../basics/words';
import type { Group } from '../state/group';

export function blizzardEffects(c: Campaign, g: Group): string[] {
  const blinded = travellers(c, g).filter((member) => !holds(c, member, 'goggles'));
  return [
    `Sight ${feet(30)}`,
    `Hearing ${feet(100)}`,
    'Disadvantage on ranged weapon attacks',
    'Open flames go out',
    'Fog clears',
    'Tracks vanish',
    'Flight needs magic',
    ...(blinded.length ? [`No goggles, so disadvantage on Perception by sight: ${names(blinded)}`] : []),
  ];
}
