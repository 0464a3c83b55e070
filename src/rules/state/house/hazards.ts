export const HAIL_SIZES = ['small', 'medium', 'large'] as const;
export const DIFFICULTIES = ['easy', 'moderate', 'hard'] as const;
export const TERMS = ['5e', '4e'] as const;
export const COUNTED_SKILLS = ['athletics', 'nature', 'perception', 'diplomacy'] as const;

/** Levels of exhaustion gained under the snow. Nobody digs at the last two. */
export const BURIAL_LEVELS = ['0', '1', '2', '3', '4', '5', '6'] as const;
export const DIGGING_LEVELS = ['0', '1', '2', '3', '4'] as const;
