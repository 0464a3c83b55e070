/** The guess takes a quarter of a second a megabyte. */
const SAMPLE_BYTES = 200_000;

export interface Decoded {
  text: string;
  /** The encoding, unless it is Unicode. The others can only be guessed at, and a short file gives little to go by. */
  guess: string | null;
}

function decoded(bytes: Uint8Array, encoding: string): Decoded | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Node 20 takes Windows-1252 for Latin-1, except in a stream.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (text.includes('\0')) return null;
    // Text copied from a chat comes inside a code fence.
    const unfenced = text.replace(/^```\w*\r?\n([^]*)```\s*$/, '$1');
    return { text: unfenced, guess: decoder.encoding.startsWith('utf') ? null : decoder.encoding };
  } catch {
    return null;
  }
}

/**
 * A file's text in whatever encoding it was saved, or null if it is not text. What is sound UTF-8 is never put to
 * the guess, which can prefer Latin-1 for a long English text with one accent, and would garble the app's own files.
 */
export async function textIn(file: Blob): Promise<Decoded | null> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (
    decoded(bytes, 'utf-8') ??
    decoded(bytes, (await import('chardet')).detect(bytes.subarray(0, SAMPLE_BYTES)) ?? 'utf-8')
  );
}
