const NEWLINE = 10;

interface Marked {
  $number?: string;
  $blob?: { from: number; to: number; type: string; name?: string };
}

/** A message as JSON. If it holds files, their bytes follow it after a newline. */
export function pack(message: object): string | Blob {
  const blobs: Blob[] = [];
  let end = 0;
  const text = JSON.stringify(message, (_, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
    if (!(value instanceof Blob)) return value;
    blobs.push(value);
    const name = value instanceof File ? value.name : undefined;
    return { $blob: { from: end, to: (end += value.size), type: value.type, name } };
  });
  return blobs.length ? new Blob([text, '\n', ...blobs]) : text;
}

export function sizeOf(packed: string | Blob): number {
  return new Blob([packed]).size;
}

/** Throws for what `pack` cannot have made. */
export function unpack(data: string | Uint8Array<ArrayBuffer>): unknown {
  const isText = typeof data === 'string';
  const split = isText ? 0 : data.indexOf(NEWLINE);
  const bytes = isText ? new Uint8Array() : data.subarray(split + 1);
  let end = 0;
  return JSON.parse(
    isText ? data : new TextDecoder().decode(data.subarray(0, split)),
    (_, value: Marked | null) => {
      if (value?.$number) return Number(value.$number);
      if (!value?.$blob) return value;
      const { from, to, type, name } = value.$blob;
      // Files that shared bytes would let a small message fill the memory.
      if (from !== end || !(to >= from && to <= bytes.length)) throw new Error('A file is out of place.');
      end = to;
      const parts = [bytes.subarray(from, to)];
      return name === undefined ? new Blob(parts, { type }) : new File(parts, name, { type });
    },
  );
}
