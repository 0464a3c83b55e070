import type { Setting } from '../house/settings';
import { ARMORS } from '../party/schema';
import { capitalised } from '../words';
import {
  BURIAL_LEVELS,
  COUNTED_SKILLS,
  DIFFICULTIES,
  DIGGING_LEVELS,
  HAIL_SIZES,
  PARTY_LEVELS,
} from './house';

function figure(path: string, label: string): Setting {
  return { path: `hazards.${path}`, label, kind: 'number' };
}

function choice(path: string, label: string, names: Record<string, string>): Setting {
  const choices = Object.entries(names).map(([value, name]) => ({ value, label: name }));
  return { ...figure(path, label), kind: 'choice', choices };
}

export const HAZARD_SETTINGS: Record<string, Setting[]> = {
  Avalanche: [
    {
      ...figure('burial.harsh', 'Harsher burial: earlier levels, and an attempt every round'),
      kind: 'switch',
    },
    figure('burial.harshMinutes', 'Harsher burial: minutes a level'),
    figure('slide.spotDc', 'Nature DC to spot the slope'),
    figure('slide.widthDie', 'Die for the width, in 100s of ft'),
    figure('slide.offsetDie', 'Die for the distance, in 100s of ft'),
    figure('slide.roundsDie', 'Die for the rounds'),
    figure('slide.lengthFeet', 'Length of the slide, ft'),
    figure('slide.spacingFeet', 'Between members on the march, ft'),
    figure('slide.moveFeet.first', 'A move in round 1, ft'),
    figure('slide.moveFeet.second', 'A move in round 2, ft'),
    figure('slide.moveFeet.later', 'A move from round 3 on, ft'),
    figure('slide.saveDc', 'Save DC while carried'),
    figure('slide.damageDie', 'Damage die while carried'),
    figure('slide.feetADie', 'Carried for each damage die, ft'),
    figure('burial.dc', 'DC to end up on top'),
    figure('burial.partlyMinutes', 'Minutes partly buried'),
    figure('rescue.sectorSquareFeet', 'A sector, sq ft'),
    figure('rescue.sectorMinutes', 'Minutes to search a sector'),
  ],
  'Under the snow': [
    figure('burial.minutes.0', 'Minutes to the first attempt'),
    ...BURIAL_LEVELS.slice(1).map((level) =>
      figure(`burial.minutes.${level}`, `Minutes to burial level ${level}`),
    ),
    ...DIGGING_LEVELS.map((level) =>
      figure(`burial.digDcs.${level}`, `DC to dig out at burial level ${level}`),
    ),
  ],
  Hail: [
    figure('hail.percent', 'Chance of a hit each round, %'),
    ...ARMORS.flatMap((armor) =>
      HAIL_SIZES.flatMap((size) => {
        const cell = `${capitalised(size)} hail on ${armor === 'none' ? 'no' : armor} armor`;
        return [
          figure(`hail.damage.${armor}.${size}.sides`, `${cell}: die, or 0`),
          figure(`hail.damage.${armor}.${size}.bonus`, `${cell}: modifier`),
        ];
      }),
    ),
  ],
  'Winter challenge': [
    choice('challenge.terms', 'Play the challenge in', {
      '5e': '5th-edition terms',
      '4e': '4th-edition terms',
    }),
    choice('challenge.eatingTheDead', 'Eating a dead companion', {
      barred: 'Barred to good characters',
      evil: 'Turns the eaters evil',
      off: 'Not offered',
    }),
    figure('challenge.successes', 'Successes to win'),
    ...DIFFICULTIES.map((grade) =>
      figure(`challenge.dcs.${grade}`, `${capitalised(grade)} DC in 5th-edition terms`),
    ),
    ...COUNTED_SKILLS.map((skill) =>
      figure(`challenge.caps.${skill}`, `Most ${capitalised(skill)} successes, or 0 for no limit`),
    ),
    figure('challenge.stealthBonus', 'Stealth’s bonus to Nature'),
    figure('challenge.surgeDice.first', 'Die for surges lost at the first failure'),
    figure('challenge.surgeDice.second', 'Die for surges lost at the second failure'),
    figure('challenge.deathSaveDc', 'Death save DC in the challenge'),
  ],
  '4th-edition DCs': PARTY_LEVELS.flatMap((level) =>
    DIFFICULTIES.map((grade) => figure(`challenge.dcsByLevel.${grade}.${level}`, `Level ${level}, ${grade}`)),
  ),
};
