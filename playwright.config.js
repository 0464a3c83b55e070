import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/build.js',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  workers: 2,
  reporter: 'list',
  use: { viewport: { width: 1180, height: 820 }, actionTimeout: 20_000, launchOptions: launchOptions() },
});
