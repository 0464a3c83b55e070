/** An imperial unit in words. Feet are also what people stand on, so those count only after a figure or as a unit's name. */
const IMPERIAL =
  /\b(mi|miles?|lbs?|pounds?|ft|mph|inch(es)?|yards?)\b|°F|(\d|\b(a|one|two|three|four|five|six|ten|twenty|hundreds?|of|in|cubic|square))[ -](feet|foot)\b/i;

/** The choices of unit have to name them. */
const CHOICES = /^(Miles and pounds|°F)$/;

export function imperialIn(texts) {
  return [...new Set(texts)].filter((text) => IMPERIAL.test(text) && !CHOICES.test(text));
}
