import { build } from 'vite';

export default async function buildTheApp() {
  await build({ logLevel: 'warn' });
}
