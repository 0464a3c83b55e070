/** Processor time, so that other work on the machine counts for less. */
export function secondsFor(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Of an odd number of rounds. */
export function median(values) {
  return values.toSorted((a, b) => a - b)[(values.length - 1) / 2];
}
