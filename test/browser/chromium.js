import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

export function launchOptions() {
  const candidates = NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROME ?? candidates.find(existsSync);
  if (!executablePath)
    throw new Error('No Chrome or Chromium is on PATH. Install one, or set CHROME to its path.');
  return {
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  };
}
