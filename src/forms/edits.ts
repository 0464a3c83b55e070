/** Lists in which each place is a field of its own. Any other list, whose rows can move, is one field. */
const BY_PLACE = ['slots', 'slotsSpent', 'hitDice', 'rota'] as const;

/** The parts of a `T` that were edited, however deep. */
export type Edits<T> = T extends readonly unknown[]
  ? T
  : {
      [Key in keyof T]?: Key extends (typeof BY_PLACE)[number]
        ? T[Key] | Record<number, unknown>
        : Edits<T[Key]>;
    };

type Parts = Record<string, unknown>;

function hasParts(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

function isEditedInParts(key: string, before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return hasParts(before) && hasParts(after);
  return BY_PLACE.some((name) => name === key) && before.length === after.length;
}

/** A part that was left alone must have kept its identity. */
export function editsBetween<T extends object>(before: T, after: T): Edits<T> {
  const edited = Object.entries(after).flatMap(([key, now]) => {
    const was = (before as Parts)[key];
    if (Object.is(was, now)) return [];
    return [[key, isEditedInParts(key, was, now) ? editsBetween(was as object, now) : now]];
  });
  return Object.fromEntries(edited);
}

export function withEdits<T>(whole: T, edits: unknown): T {
  if (!hasParts(whole) || !hasParts(edits) || Array.isArray(edits)) return edits as T;
  const edited = Object.fromEntries(
    Object.entries(edits).map(([key, part]) => [key, withEdits(whole[key], part)]),
  );
  return (
    Array.isArray(whole) ? whole.map((row, place) => edited[place] ?? row) : { ...whole, ...edited }
  ) as T;
}
