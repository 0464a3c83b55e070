import type { Cause, Member } from './party';

/** A cause of exhaustion, counted in levels; 'freezing', in points of CON; or a cause of damage, in HP. */
export type Harm = Cause | 'freezing' | 'night' | 'axebeak';

export type HarmCounter = (member: Member, harm: Harm, amount: number) => void;
