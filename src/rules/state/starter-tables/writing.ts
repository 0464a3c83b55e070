import type { NewRow, RowScene } from '../encounter-tables';

/** A row of a d20 table, which takes its number from its place. */
export type Written = Omit<NewRow, 'from' | 'to'>;

type Ladder = [string, string, string, string, string];

const LEVELS = [1, 3, 5, 8, 11] as const;

/** A fair fight for four or five characters of levels 1–2, 3–4, 5–7, 8–10, and 11 or more. */
export function fight(...ladder: Ladder): RowScene {
  return { kind: 'fight', foes: ladder.map((words, step) => ({ level: LEVELS[step] ?? 1, words })) };
}

/** The players read the name, so it gives nothing away. */
export function talk(name: string): RowScene {
  return { kind: 'talk', name };
}

export function treasure(name: string, gp: number, pounds: number): RowScene {
  return { kind: 'find', name, worthCp: 100 * gp, pounds };
}
