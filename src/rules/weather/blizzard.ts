import type { Campaign } from '../campaign';
import { holds } from '../gear/stock';
import { travellers } from '../party/members';
import { names } from '../words';

export function blizzardEffects(c: Campaign): string[] {
  const blinded = travellers(c).filter((member) => !holds(c, member, 'goggles'));
  return [
    'Sight 30 ft',
    'Hearing 100 ft',
    'Disadvantage on ranged weapon attacks',
    'Open flames go out',
    'Fog clears',
    'Tracks vanish',
    'Flight needs magic',
    ...(blinded.length ? [`No goggles, so disadvantage on Perception by sight: ${names(blinded)}`] : []),
  ];
}
