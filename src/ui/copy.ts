/**
 * Copies in answer to a tap on `button`. A tablet on the table link has plain HTTP, and so no `navigator.clipboard`.
 * The field goes beside the button, since nothing outside an open dialog can be selected.
 */
export function copyText(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'sr-only',
  });
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  button.focus();
  return isCopied;
}
