/** Conveniences kept in local storage. A browser can refuse it, and nothing that matters is lost if it does. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`coldtrail ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`coldtrail ${key}`);
    else localStorage.setItem(`coldtrail ${key}`, value);
  } catch {
    // See above.
  }
}
