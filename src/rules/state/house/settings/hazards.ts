import {
  size,
  choice,
  dc,
  figure,
  forEach,
  forEachOf,
  inRow,
  addedLater,
  signedFigure,
  toggle,
  when,
} from './declare';
import { whole } from '../../../basics/fields';
import { capitalised } from '../../../basics/words';
import type { Armor } from '../../party';
import { BURIAL_LEVELS, DIGGING_LEVELS, type HAIL_SIZES, TERMS } from '../hazards';

const Sides = whole(1, 20);

type Die = [sides: number, bonus?: number];

/** A die of no sides does no damage. */
const HAIL_DAMAGE: Record<Armor, Record<(typeof HAIL_SIZES)[number], Die>> = {
  none: { small: [4], medium: [6], large: [8] },
  light: { small: [4, -1], medium: [6, -1], large: [8, -1] },
  medium: { small: [4, -2], medium: [4], large: [6] },
  heavy: { small: [0], medium: [0], large: [0] },
};

/** For party levels 1 to 30. */
const FOURTH_EDITION_DCS = {
  easy: '8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16 16 17 17 18 19 20 20 21 21 22 22 23 23 24',
  moderate: '12 13 13 14 15 15 16 16 17 18 19 20 20 21 22 22 23 23 24 25 26 27 27 28 29 29 30 30 31 32',
  hard: '19 20 21 21 22 23 23 24 25 26 27 28 29 29 30 31 31 32 33 34 35 36 37 37 38 39 39 40 41 42',
};

export const HAZARDS = {
  Avalanche: {
    hazards: {
      'slide.mountingDamage': addedLater(
        toggle(
          'An avalanche’s damage mounts',
          false,
          'Each round’s dice go by the whole way carried so far.',
        ),
      ),
      'burial.harsh': toggle('Harsher burial', false, 'Earlier levels, and a harder attempt every round.'),
      'burial.harshMinutes': when(
        { 'hazards.burial.harsh': true },
        figure('Minutes a level of harsher burial', 5, whole(1, 30)),
      ),
      slide: {
        spotDc: dc('Nature DC to spot the slope', 10),
        widthDie: figure('Die for the width', 4, whole(1, 8)),
        offsetDie: figure('Die for the distance', 4, Sides),
        roundsDie: figure('Die for the rounds', 6, Sides),
        lengthFeet: size('Length of the slide', 200, 'feet', whole, 50, 500),
        spacingFeet: size('Between members on the march', 10, 'feet', whole, 0, 100),
        'moveFeet.first': size('A move in round 1', 100, 'feet', whole, 10, 1000),
        'moveFeet.second': size('A move in round 2', 200, 'feet', whole, 10, 1000),
        'moveFeet.later': size('A move from round 3 on', 300, 'feet', whole, 10, 1000),
        saveDc: dc('Save DC while carried', 15),
        damageDie: figure('Damage die while carried', 6, Sides),
        feetADie: size('Carried for each damage die', 1000, 'feet', whole, 100, 10_000),
      },
      'burial.dc': dc('DC to end up on top', 19),
      'burial.partlyMinutes': figure('Minutes partly buried', 5, whole(1, 120)),
      'rescue.sectorSquareFeet': size('A sector', 10_000, 'squareFeet', whole, 5000, 100_000),
      'rescue.sectorMinutes': figure('Minutes to search a sector', 5, whole(1, 60)),
    },
  },
  'Under the snow': {
    'hazards.burial': {
      /** When each level has been gained, which is also when the next attempt falls. */
      minutes: forEach(BURIAL_LEVELS, (_, level) =>
        figure(
          level ? `Minutes to burial level ${level}` : 'Minutes to the first attempt',
          level < 6 ? 5 * (level + 1) : 45,
          whole(1, 600),
        ),
      ),
      digDcs: forEach(DIGGING_LEVELS, (_, level) => dc(`DC to dig out at burial level ${level}`, 20 + level)),
    },
  },
  Hail: {
    'hazards.hail.percent': figure('Chance of a hit each round, %', 50, whole(0, 100)),
    'hazards.hail.damage': forEachOf(HAIL_DAMAGE, (dice, armor) =>
      forEachOf(dice, ([sides, bonus = 0], stones) =>
        inRow('Hail damage', `${capitalised(stones)} stones, ${armor === 'none' ? 'no' : armor} armor`, {
          sides: figure('Die, or 0', sides, whole(0, 20)),
          bonus: signedFigure('Modifier', bonus, whole(-20, 20)),
        }),
      ),
    ),
  },
  'Winter challenge': {
    'hazards.challenge': {
      terms: choice(
        'Play the challenge in',
        '5e',
        TERMS.map((terms) => [terms, `${terms[0]}th-edition terms`] as const),
      ),
      eatingTheDead: choice('Eating a dead companion', 'open', [
        ['open', 'Open to all'],
        ['barred', 'Barred to the good'],
        ['evil', 'Turns them evil'],
        ['off', 'Not offered'],
      ]),
      successes: figure('Successes to win', 12, whole(1, 30)),
      dcs: forEachOf({ easy: 10, moderate: 15, hard: 20 }, (usual, grade) =>
        dc(`${capitalised(grade)} DC in 5th-edition terms`, usual),
      ),
      caps: forEachOf({ athletics: 3, nature: 0, perception: 3, diplomacy: 1 }, (most, skill) =>
        figure(`Most ${capitalised(skill)} successes, or 0 for no limit`, most, whole(0, 30)),
      ),
      stealthBonus: figure('Stealth’s bonus to Nature', 2, whole(0, 20)),
      surgeDice: forEachOf({ first: 4, second: 6 }, (sides, failure) =>
        figure(`Die for surges lost at the ${failure} failure`, sides, Sides),
      ),
      deathSaveDc: dc('Death save DC in the challenge', 10),
    },
  },
  '4th-edition DCs': {
    'hazards.challenge.dcsByLevel': forEachOf(FOURTH_EDITION_DCS, (dcs, grade) =>
      forEachOf(
        Object.fromEntries(dcs.split(' ').map((usual, index) => [String(index + 1), Number(usual)])),
        (usual, level) =>
          inRow('4th-edition DCs', `Level ${level}`, figure(capitalised(grade), usual, whole(0, 60))),
      ),
    ),
  },
};
