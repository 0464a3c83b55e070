/** Whether a URL's host name can only mean the machine that it is typed on. */
export function isLaptop(hostname: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}
