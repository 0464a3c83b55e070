const DISCORD_LIMIT = 2000;

const ZERO_WIDTH_SPACE = '\u200b';

/** Discord reads no markup in an address, so a backslash there would only break the link. */
const ADDRESS_OR_MARKUP = /(https?:\/\/[^\s<]*[\w/])|[\\*_~`|<>[\]]/g;

/** As a message that shows the very words, and calls nobody: no backslash stops an @everyone, but a break in it does. */
export function forDiscord(text: string): string {
  return text
    .trim()
    .replace(ADDRESS_OR_MARKUP, (markup, address?: string) => address ?? `\\${markup}`)
    .replace(/^([ \t]*)([#-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)\.(?= )/gm, '$1\\.')
    .replace(/@|<(?=[#/])/g, `$&${ZERO_WIDTH_SPACE}`);
}

/** How many more characters one message has room for. Below 0, it is too long. */
export function roomLeft(text: string): number {
  return DISCORD_LIMIT - forDiscord(text).length;
}
