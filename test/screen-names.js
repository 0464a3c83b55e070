import { readdirSync } from 'node:fs';

/** Each screen has a folder with a file such as CampScreen.tsx. The welcome shows no campaign. */
export const SCREENS = readdirSync('src/screens', { recursive: true })
  .flatMap((path) => /(\w+)Screen\.tsx$/.exec(path)?.[1].toLowerCase() ?? [])
  .filter((name) => name !== 'welcome');
