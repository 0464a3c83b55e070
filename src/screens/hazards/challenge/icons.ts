import {
  BicepsFlexed,
  Eye,
  Footprints,
  HeartPulse,
  MessagesSquare,
  TreePine,
  type LucideIcon,
} from 'lucide-react';
import type { WinterSkill } from '../../../rules/state/hazards/challenge';

export const SKILL_ICONS: Record<WinterSkill, LucideIcon> = {
  athletics: BicepsFlexed,
  nature: TreePine,
  perception: Eye,
  diplomacy: MessagesSquare,
  endurance: HeartPulse,
  stealth: Footprints,
};
