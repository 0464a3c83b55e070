import { Bird, ChessKnight, Dog, type LucideIcon } from 'lucide-react';
import type { AnimalChip } from '../../views/animals';

export const BREED_ICONS: Record<AnimalChip['kind'], LucideIcon> = {
  dog: Dog,
  axebeak: Bird,
  'riding-horse': ChessKnight,
  'draft-horse': ChessKnight,
};
