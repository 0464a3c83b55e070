const NUMBERED = /^[a-z][a-z-]*-\d+$/;

/** Records of what once happened, whose readers expect that those named may have gone. */
const MEMORIES = [
  /\.found\.once\./,
  /\.hazards\.scene\./,
  /\.(lastRest|story)\./,
  /^animals\.\d+\.bore\./,
  /\.paidBy\./,
  /^arrangements\.\d+\.(?!group)/,
];

/** Calls `visit` with every text in `part`, key or value, and whether it is a thing's own id. Only a group holds other things. */
function walk(part, path, inThing, visit) {
  for (const [key, value] of Object.entries(part)) {
    visit(key, path + key, false);
    if (typeof value === 'string') visit(value, path + key, key === 'id' && !inThing);
    else if (value && typeof value === 'object' && path + key !== 'house')
      walk(value, `${path}${key}.`, inThing || ('id' in part && !/^groups\.\d+\.$/.test(path)), visit);
  }
}

function idsOf(c) {
  const ids = new Set();
  walk(c, '', false, (text, _, isOwn) => isOwn && ids.add(text));
  return ids;
}

/** Each place in the campaign that names something which is gone. It knows no field by name, so new ones are covered. */
export function looseEnds({ before, campaign }) {
  const [old, ids] = [before, campaign].map(idsOf);
  const found = [];
  walk(campaign, '', false, (text, path) => {
    if (!ids.has(text) && (old.has(text) || NUMBERED.test(text))) found.push(`${path}: ${text}`);
  });
  return found.filter((end) => !MEMORIES.some((memory) => memory.test(end)));
}
