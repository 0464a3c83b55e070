/** The first that fits is used. */
const ENDINGS: readonly [RegExp, string][] = [
  [/(?<=^|[a-z]{3}|wo|sea|ice)(m)en$/i, '$1an'],
  [/^(child|ox)r?en$/i, '$1'],
  [/^(f|g|t)ee(t|se|th)$/i, '$1oo$2'],
  [/^(m)ice$/i, '$1ouse'],
  [/^(p)eople$/i, '$1erson'],
  [/(wol|el|dwar|thie|lea|loa|hal|cal|hoo)ves$/i, '$1f'],
  [/(kni|wi)ves$/i, '$1fe'],
  [/(zombie|pixie|brownie|valkyrie|^.ie|avalanche|cache)s$/i, '$1'],
  [/ies$/i, 'y'],
  [/(ch|sh|ss|[^a]x|walrus|hero|potato)es$/i, '$1'],
  [/(?<![sui]|^ha|^wa|^it|^a)s$/i, ''],
  [/(yeti|oni)s$/i, '$1'],
];

/** Words that end the name of what is counted: what follows a name, and nouns with no plural. */
const PAST_THE_NAME =
  /^(?:an?|the|of|in|on|at|by|to|for|from|with|and|or|plus|per|who|that|are|is|lb|ft|[cespg]p|hp|damage|elk|sheep|(?:rein)?deer|moose|caribou|fish)$/i;

const FIRST_WORDS = /^(?: [\p{L}-]+){1,4}(?![\p{L}’'])/u;

/** What follows a count of one: " winter wolves, thin" becomes " winter wolf, thin". Only the noun changes. */
export function singular(counted: string): string {
  return counted.replace(FIRST_WORDS, (start) => {
    const words = start.split(' ');
    for (const [at, word] of words.entries()) {
      if (PAST_THE_NAME.test(word)) break;
      const ending = ENDINGS.find(([plural]) => plural.test(word));
      if (ending) return words.with(at, word.replace(...ending)).join(' ');
    }
    return start;
  });
}
