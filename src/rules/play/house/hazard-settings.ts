import { choice, figure, signedFigure, tableRow, toggle, when, type Groups } from './setting';
import { ARMORS } from '../../state/party';
import { capitalised } from '../../basics/words';
import {
  BURIAL_LEVELS,
  COUNTED_SKILLS,
  DIFFICULTIES,
  DIGGING_LEVELS,
  HAIL_SIZES,
  PARTY_LEVELS,
} from '../../state/house/hazards';

export const HAZARD_SETTINGS: Groups = {
  Avalanche: [
    toggle(
      'hazards.slide.mountingDamage',
      'An avalanche’s damage mounts',
      'Each round’s dice go by the whole way carried so far.',
    ),
    toggle('hazards.burial.harsh', 'Harsher burial', 'Earlier levels, and a harder attempt every round.'),
    ...when(
      ({ house }) => house.hazards.burial.harsh,
      figure('hazards.burial.harshMinutes', 'Minutes a level of harsher burial'),
    ),
    figure('hazards.slide.spotDc', 'Nature DC to spot the slope'),
    figure('hazards.slide.widthDie', 'Die for the width, in 100s of ft'),
    figure('hazards.slide.offsetDie', 'Die for the distance, in 100s of ft'),
    figure('hazards.slide.roundsDie', 'Die for the rounds'),
    figure('hazards.slide.lengthFeet', 'Length of the slide, ft'),
    figure('hazards.slide.spacingFeet', 'Between members on the march, ft'),
    figure('hazards.slide.moveFeet.first', 'A move in round 1, ft'),
    figure('hazards.slide.moveFeet.second', 'A move in round 2, ft'),
    figure('hazards.slide.moveFeet.later', 'A move from round 3 on, ft'),
    figure('hazards.slide.saveDc', 'Save DC while carried'),
    figure('hazards.slide.damageDie', 'Damage die while carried'),
    figure('hazards.slide.feetADie', 'Carried for each damage die, ft'),
    figure('hazards.burial.dc', 'DC to end up on top'),
    figure('hazards.burial.partlyMinutes', 'Minutes partly buried'),
    figure('hazards.rescue.sectorSquareFeet', 'A sector, sq ft'),
    figure('hazards.rescue.sectorMinutes', 'Minutes to search a sector'),
  ],
  'Under the snow': [
    figure('hazards.burial.minutes.0', 'Minutes to the first attempt'),
    ...BURIAL_LEVELS.slice(1).map((level) =>
      figure(`hazards.burial.minutes.${level}`, `Minutes to burial level ${level}`),
    ),
    ...DIGGING_LEVELS.map((level) =>
      figure(`hazards.burial.digDcs.${level}`, `DC to dig out at burial level ${level}`),
    ),
  ],
  Hail: [
    figure('hazards.hail.percent', 'Chance of a hit each round, %'),
    ...ARMORS.flatMap((armor) =>
      HAIL_SIZES.flatMap((size) =>
        tableRow(
          'Hail damage',
          `${capitalised(size)} stones, ${armor === 'none' ? 'no' : armor} armor`,
          figure(`hazards.hail.damage.${armor}.${size}.sides`, 'Die, or 0'),
          signedFigure(`hazards.hail.damage.${armor}.${size}.bonus`, 'Modifier'),
        ),
      ),
    ),
  ],
  'Winter challenge': [
    choice('hazards.challenge.terms', 'Play the challenge in', [
      ['5e', '5th-edition terms'],
      ['4e', '4th-edition terms'],
    ]),
    choice('hazards.challenge.eatingTheDead', 'Eating a dead companion', [
      ['open', 'Open to all'],
      ['barred', 'Barred to the good'],
      ['evil', 'Turns them evil'],
      ['off', 'Not offered'],
    ]),
    figure('hazards.challenge.successes', 'Successes to win'),
    ...DIFFICULTIES.map((grade) =>
      figure(`hazards.challenge.dcs.${grade}`, `${capitalised(grade)} DC in 5th-edition terms`),
    ),
    ...COUNTED_SKILLS.map((skill) =>
      figure(`hazards.challenge.caps.${skill}`, `Most ${capitalised(skill)} successes, or 0 for no limit`),
    ),
    figure('hazards.challenge.stealthBonus', 'Stealth’s bonus to Nature'),
    figure('hazards.challenge.surgeDice.first', 'Die for surges lost at the first failure'),
    figure('hazards.challenge.surgeDice.second', 'Die for surges lost at the second failure'),
    figure('hazards.challenge.deathSaveDc', 'Death save DC in the challenge'),
  ],
  '4th-edition DCs': PARTY_LEVELS.flatMap((level) =>
    tableRow(
      '4th-edition DCs',
      `Level ${level}`,
      ...DIFFICULTIES.map((grade) =>
        figure(`hazards.challenge.dcsByLevel.${grade}.${level}`, capitalised(grade)),
      ),
    ),
  ),
};
