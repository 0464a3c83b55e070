import { miles } from '../../rules/basics/words';
import type { Picture } from '../../rules/state/picture';

export interface PictureView extends Picture {
  size: string;
  /** What is still to be done, if anything. */
  next: string;
}

function nextStep({ scaled, traced }: Picture): string {
  if (!scaled) return 'Set its scale, or pin two places and it takes the scale from them.';
  return traced ? '' : 'Now pin two places and the rest follow, or drag each to where it belongs.';
}

export function pictureView(picture: Picture): PictureView {
  const size = picture.scaled ? `${miles(+picture.miles.toPrecision(3))} across` : 'No scale yet';
  return { ...picture, size, next: nextStep(picture) };
}
