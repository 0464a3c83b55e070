import { quoted, raise, type Doubt } from './found';
import { measured } from '../rules/basics/amounts';

export type Speeds = Record<'speedFeet' | 'flyFeet', number | undefined>;

const ARMOR_DRAG_FEET = 10;

/** The feet of speed that armor costs a wearer who is too weak for it. */
export function armorDrag(
  armor: string,
  needs: number | undefined,
  strength: number | undefined,
  doubts: Doubt[],
): number {
  if (!needs || !strength || strength >= needs) return 0;
  raise(
    doubts,
    'speedFeet',
    `${quoted(armor)} needs Strength ${needs}, so speed is ${measured('feet', ARMOR_DRAG_FEET)} less.`,
  );
  return ARMOR_DRAG_FEET;
}
