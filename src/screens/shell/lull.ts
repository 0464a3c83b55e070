const LULL_MS = 700;
const LEAST_MS = 150;

let touchedAt = 0;
for (const type of ['pointerdown', 'keydown'])
  addEventListener(type, ({ timeStamp }) => (touchedAt = timeStamp), true);

/** Settles once the DM has kept off the device for a moment, so that work done then is in no tap's way. */
export async function lull(): Promise<void> {
  for (let left = LEAST_MS; left > 0; left = touchedAt + LULL_MS - performance.now())
    await new Promise((resolve) => setTimeout(resolve, left));
}
