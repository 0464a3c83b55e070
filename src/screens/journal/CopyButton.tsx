import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { report } from '../../app/store';
import { forDiscord, roomLeft } from '../../text/discord';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/copy';

export function CopyButton({ text }: { text: string }): ReactElement {
  const [copied, setCopied] = useState<string>();
  return (
    <Button
      label="Copy for Discord"
      text={copied === text ? 'Copied' : 'Copy for Discord'}
      icon={copied === text ? Check : Copy}
      className="min-h-12 max-sm:grow"
      disabled={roomLeft(text) < 0 || !text.trim()}
      onClick={({ currentTarget }) => {
        if (copyText(forDiscord(text), currentTarget)) setCopied(text);
        else report('The browser would not copy it. Select the text and copy it by hand.');
      }}
    />
  );
}
