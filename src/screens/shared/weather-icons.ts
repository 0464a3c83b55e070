import { CloudHail, CloudSnow, Snowflake, Wind, type LucideIcon } from 'lucide-react';
import type { Weather } from '../../rules/state/weather';

export const WEATHER_ICONS: Record<Weather, LucideIcon> = {
  calm: Snowflake,
  blowing: Wind,
  howling: Wind,
  'ice-storm': CloudHail,
  blizzard: CloudSnow,
};
