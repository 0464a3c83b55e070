import * as v from 'valibot';
import { amount, Count, Id, LIMITS, Moment, Price, whole } from '../basics/fields';

export const TERRAINS = ['road', 'tundra', 'mountain'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const FORMATIONS = ['loose', 'roped', 'hand-to-shoulder'] as const;

/**
 * Distance is kept in whole steps so small that a minute at any pace covers a whole number of them:
 * that is what makes sixty single minutes come to exactly one hour.
 */
export const STEPS_A_MILE = 60_000_000;
const Steps = whole(0, Number.MAX_SAFE_INTEGER);

const PASSAGE_KINDS = ['ferry', 'boat', 'caravan', 'portal'] as const;

const Terms = v.object({
  by: v.picklist(PASSAGE_KINDS),
  /** For the whole party. */
  fareCp: Price,
  mph: v.nullable(amount(0.1, 1000, 'mph')),
  hours: v.nullable(amount(0, 1440)),
  sheltered: v.boolean(),
});

const Passage = v.pipe(
  Terms,
  v.forward(
    v.check(({ mph, hours }) => (mph === null) !== (hours === null), 'Give either a speed or a duration.'),
    ['mph'],
  ),
);
export type Passage = v.InferOutput<typeof Passage>;

/** A passage on a journey. Every part of a leg that has been split keeps its `id`, and so its one fare. */
const Voyage = v.object({
  ...Terms.entries,
  id: v.string(),
  stepsAMinute: whole(1, Number.MAX_SAFE_INTEGER),
});
export type Voyage = v.InferOutput<typeof Voyage>;

export const Leg = v.object({
  miles: amount(0.01, 5000, 'miles'),
  terrain: v.picklist(TERRAINS),
  passage: v.optional(Passage),
});
export type Leg = v.InferOutput<typeof Leg>;
export const Legs = v.pipe(
  v.array(Leg),
  v.minLength(1, 'Add a leg.'),
  v.maxLength(LIMITS.legs, `${LIMITS.legs} legs at most.`),
);

const Miles = v.pipe(v.number(), v.finite());
/** In miles east and north. */
export const Point = v.object({ x: Miles, y: Miles });

const JourneyLeg = v.object({
  steps: whole(1, Number.MAX_SAFE_INTEGER),
  terrain: v.picklist(TERRAINS),
  /** The place at its far end, if there is one. The last leg always has one. */
  to: v.nullable(Id),
  /** The DM's own terrain, which `terrain` is how to travel. */
  own: v.nullable(Id),
  /** A `sketch` is a route to a place whose position is a guess; `typed` legs are not yet a route. */
  source: v.picklist(['route', 'sketch', 'typed', 'open']),
  /** How it is drawn, from end to end. Its steps are spread evenly along this. */
  line: v.array(Point),
  passage: v.optional(Voyage),
});
export type JourneyLeg = v.InferOutput<typeof JourneyLeg>;

export const Journey = v.object({
  origin: Id,
  legs: v.pipe(v.array(JourneyLeg), v.minLength(1)),
  covered: Steps,
  /** Where the party stood when it took this course, which progress is shown from. */
  start: Steps,
  /** It has turned back since the last place, so the place that it left is ahead of it. */
  turned: v.optional(v.boolean(), false),
  /** Ground lost in this blizzard that the party still believes it has made. */
  astray: Steps,
  /** It has boarded the passage that it stands on, and paid the fare. */
  aboard: v.optional(v.boolean(), false),
  /** When a badly failed mountain check last offered the DM an avalanche. */
  strayedUnderSlopeAt: v.optional(Moment),
  setOutAt: v.nullable(Moment),
  /** The hour of travel under way. A failed check takes back its `steps` in a blizzard, and otherwise those `climbed` in the mountains. */
  hour: v.object({ minutes: whole(0, 59), steps: Steps, climbed: v.optional(Steps, 0) }),
});
export type Journey = v.InferOutput<typeof Journey>;

/** The group that is searching, and the minutes towards its next check. */
export const Search = v.object({ by: Id, since: Moment, minutes: Count });
