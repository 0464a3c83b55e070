import { Bird, ChessKnight, Dog, type LucideIcon } from 'lucide-react';
import type { AnimalChip } from '../../engine/views/animals';

export const BREED_ICONS: Record<AnimalChip['kind'], LucideIcon> = {
  dog: Dog,
  axebeak: Bird,
  'riding-horse': ChessKnight,
  'draft-horse': ChessKnight,
};
