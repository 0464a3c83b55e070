import { parseArgs } from 'node:util';

const USUAL_PORT = '4949';

export const USAGE = `Usage: coldtrail [--port ${USUAL_PORT}] [--table [--address NAME]] [--help] [--version]`;

export const HELP = `Serves Coldtrail, a tracker for D&D journeys through the cold.

${USAGE}

  --port NUMBER   The port, ${USUAL_PORT} unless given. A browser keeps campaigns by port, so stay with one.
  --table         Also serve the local network, for a DM's remote and a players' view.
  --address NAME  The name or address for the table's codes, such as laptop.local.
  -h, --help      Show this.
  -v, --version   Show the version.

From a checkout, "npm run table" turns the table on. Put other options after "npm start --",
or in PowerShell after "npm.cmd start --".`;

export interface Options {
  port: number;
  table: boolean;
  address?: string;
  help: boolean;
  version: boolean;
}

/** Throws what the user should read. */
export function readOptions(args: string[]): Options {
  const { port, address, ...flags } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: USUAL_PORT },
      table: { type: 'boolean', default: false },
      address: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', short: 'v', default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535)
    throw new Error(`--port takes a number from 1 to 65535, not “${port}”.`);
  if (address !== undefined && !flags.table) throw new Error('--address needs --table.');
  if (address !== undefined && !/^[a-z\d][a-z\d.-]*$/i.test(address))
    throw new Error(`--address takes a host name or an IPv4 address with no port, not “${address}”.`);
  return { ...flags, port: Number(port), address: address?.toLowerCase() };
}
