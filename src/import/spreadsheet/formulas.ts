// A spreadsheet runs a cell that opens with one of = + - @, and in much of Europe a semicolon starts a new cell.
// An apostrophe disarms it. Text that has apostrophes there already gets one more, so that reading can undo it exactly.

export function disarmed(text: string): string {
  return text.replace(/(^|;)(?=['"\s]*[=+\-@])/g, "$1'");
}

export function restored(text: string): string {
  return text.replace(/(^|;)'(?=['"\s]*[=+\-@])/g, '$1');
}
