export interface Download {
  name: string;
  blob: Blob;
  /** What the DM must know about this file. */
  warning?: string;
  /** It lacks what storage still holds, so it does not count as a backup. */
  isPartial?: boolean;
}
