import { clockText } from '../rules/basics/calendar';
import { counted, feet, listed } from '../rules/basics/words';
import {
  groupMeeting,
  headlineOf,
  passivePerception,
  sightOf,
  whoIsAwake,
} from '../rules/encounters/meeting';
import { couldGreet } from '../rules/play/encounters/playing';
import { PUT_OFF_MINUTES } from '../rules/play/encounters/commands';
import type { Campaign } from '../rules/state/campaign';
import type { RowScene } from '../rules/state/encounter-tables';
import type { Found } from '../rules/state/encounters';
import { usesSurvivalDice } from '../rules/state/house/models';
import { withItsLost, type Group } from '../rules/state/group';
import type { Member } from '../rules/state/party';
import { why, type Badge, type Why } from './parts';

/** What the DM enters once an encounter is played. With `either`, the row does not say. */
export type Sequel =
  | { kind: 'fight'; foe: string }
  | Extract<RowScene, { kind: 'kill' }>
  | { kind: 'talk' | 'survival-dice' | 'either' };

export interface MeetingView {
  headline: string;
  words: string;
  /** Which group meets it, and any blizzard that it brings. */
  notes: string[];
  why: Why;
  /** Each with their passive Perception. */
  awake: Badge[];
  isPlaying: boolean;
  /** What Play it and Later are about to do. */
  hints: { play: string; later: string };
  /** Whether playing it starts a scene on Hazard. */
  isHazard: boolean;
  sequel: Sequel;
}

function sequelOf(c: Campaign, { scene, foes }: Found): Sequel {
  if (!scene) return { kind: 'either' };
  if (scene.kind === 'fight') return { kind: 'fight', foe: foes ?? '' };
  if (scene.kind === 'kill') return scene;
  return { kind: scene.kind === 'survival-dice' && usesSurvivalDice(c) ? scene.kind : 'talk' };
}

const PLAY_HINTS: Record<RowScene['kind'] | Sequel['kind'], string> = {
  either: 'A fight or a talk',
  fight: 'A fight',
  talk: 'A halt for talk',
  avalanche: 'An avalanche',
  hail: 'A hailstorm',
  'thin-ice': 'DEX saves',
  kill: 'Meat to stow',
  find: 'They take the find',
  'survival-dice': 'Survival Dice',
  axebeak: 'A greeting',
};

function perceptionOf(c: Campaign, member: Member, found: Found): Badge {
  const { score, advantages, disadvantages } = passivePerception(c, member, found);
  return {
    text: `${member.name} ${score}`,
    tone: disadvantages.length ? 'warn' : 'plain',
    why: why(
      'encounter.meeting',
      `${member.name}’s passive Perception`,
      `10 and the Perception bonus, with 5 more for advantage or 5 less for disadvantage: ${score}.`,
      advantages.length && `Advantage: ${listed(advantages)}.`,
      disadvantages.length && `Disadvantage: ${listed(disadvantages)}.`,
    ),
  };
}

export function meetingView(c: Campaign, shown: Group): MeetingView | null {
  const open = groupMeeting({ groups: withItsLost(c, shown) });
  if (!open) return null;
  const { g, meeting } = open;
  const { found, isPlaying } = meeting;
  const [sight, sequel, kind] = [sightOf(c, found), sequelOf(c, found), found.scene?.kind];
  const fallsBack = kind === 'survival-dice' || (kind === 'axebeak' && !couldGreet(c, g));
  return {
    headline: headlineOf(c, g, meeting).text,
    words: found.words,
    notes: [
      ...(c.groups.some((other) => other !== g && !other.search) ? [`Met by: ${g.name}.`] : []),
      ...(found.blizzardHours ? [`It brings a blizzard of ${counted(found.blizzardHours, 'hour')}.`] : []),
    ],
    why: why(
      'encounter.meeting',
      'The rolls for this encounter',
      ...found.rolls,
      sight && `In the ${sight.cause}, nothing is seen beyond ${feet(sight.feet)}.`,
    ),
    awake: whoIsAwake(c, g, meeting).map((member) => perceptionOf(c, member, found)),
    isPlaying,
    hints: {
      play: PLAY_HINTS[kind && !fallsBack ? kind : sequel.kind],
      later: `At ${clockText(c.now + PUT_OFF_MINUTES)}`,
    },
    isHazard: kind === 'avalanche' || kind === 'hail',
    sequel,
  };
}
