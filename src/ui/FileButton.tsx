import { useRef, type ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';

export function FileButton({
  multiple,
  accept,
  onFiles,
  ...button
}: ButtonProps & { multiple?: boolean; accept?: string; onFiles: (files: File[]) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        accept={accept}
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same file, mended and chosen again, would not be a change.
          target.value = '';
        }}
      />
    </>
  );
}
