import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { Dialog, DialogBody } from '../../ui/Dialog';

export default function WhyDialog({
  title,
  lines,
  rule,
}: {
  title: string;
  lines: string[];
  rule: string;
}): ReactElement | null {
  const text = useQuery('ruleText', rule);
  if (!text) return null;
  return (
    <Dialog title={title}>
      <DialogBody>
        {lines.length > 0 && (
          <ul className="space-y-1">
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        )}
        <section
          tabIndex={0}
          aria-label="The rule"
          className="space-y-2 rounded-2xl bg-page p-4 text-sm text-muted"
        >
          {text.title !== title && <h3 className="font-semibold text-ink">{text.title}</h3>}
          {text.paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {text.paragraphs.some((paragraph) => paragraph.includes('†')) && (
            <p className="text-xs">† Our ruling, where the printed rules are silent or disagree.</p>
          )}
        </section>
      </DialogBody>
    </Dialog>
  );
}
