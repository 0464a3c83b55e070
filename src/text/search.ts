/** As a DM would type it: any case, no accents, a straight apostrophe and a hyphen for a minus. */
function asTyped(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('’', "'")
    .replace(/[−–]/g, '-');
}

/** True if the text holds every word of the search, in any order. */
export function matches(text: string, search: string): boolean {
  const typed = asTyped(text);
  return asTyped(search)
    .split(/\s+/)
    .every((word) => typed.includes(word));
}
