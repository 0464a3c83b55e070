export function TransferButtons(): null {
  return null;
}
