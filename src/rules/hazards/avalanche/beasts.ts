import { teamText } from '../../animals/stable';
import { isAnimal } from '../../state/animals';
import type { Campaign } from '../../state/campaign';
import type { Slide } from '../../state/hazards/avalanche';
import { frontOf, middleOf, onSlope } from './slope';
import { animalsOnTrip, carriersOnTrip } from '../../party/roster';
import type { Group } from '../../state/group';

/** Each sled and mount is where its driver or a rider stands, and the rest are in the middle of the party. */
export function placeBeasts(c: Campaign, g: Group, slide: Slide): Slide['beasts'] {
  const placed = onSlope(c, slide);
  const middle = { along: middleOf(placed.map(({ runner }) => runner)), below: 0 };
  const loose = animalsOnTrip(c, g).filter((animal) => !animal.hitchedTo);
  return [...new Set([...carriersOnTrip(c, g), ...loose])].map((beast) => {
    const aboard = placed.filter(({ member }) => member.seat?.on === beast.id);
    const { along, below } =
      (aboard.find(({ member }) => member.seat?.driving) ?? aboard[0])?.runner ?? middle;
    return { name: isAnimal(beast) ? beast.name : teamText(c, beast), along, below };
  });
}

/** By name, those that the slide runs over on its way to `front`. They stay where they were when it let go. */
export function beastsInPath(c: Campaign, g: Group, slide: Slide, front = frontOf(slide)): string[] {
  const top = -slide.upslopeFeet - slide.lengthFeet;
  return (slide.round ? slide.beasts : placeBeasts(c, g, slide))
    .filter(
      ({ along, below }) =>
        Math.abs(along - slide.centre) < slide.widthFeet / 2 && below >= top && below <= front,
    )
    .map(({ name }) => name);
}
