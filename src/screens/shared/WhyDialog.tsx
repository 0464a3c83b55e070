import { Link } from '@tanstack/react-router';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogs } from '../../app/dialogs';
import { useQuery } from '../../app/use-query';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { DAGGER, RuleBody, wordsOf } from './RuleBody';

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
              <li key={index} className="line-clamp-6">
                {line}
              </li>
            ))}
          </ul>
        )}
        <section
          tabIndex={0}
          aria-label="The rule"
          className="space-y-2 rounded-2xl bg-page p-4 text-sm text-muted"
        >
          {text.title !== title && <h3 className="font-semibold text-ink">{text.title}</h3>}
          <p className="font-semibold">
            {text.origin}.{!text.inForce && ' Off in this campaign.'}
          </p>
          <RuleBody rule={text} />
          {wordsOf(text).includes('†') && <p className="text-xs">{DAGGER}</p>}
        </section>
        <Link
          to="/rules"
          search={{ part: 'reference', rule }}
          className="flex min-h-11 items-center gap-2 self-end px-2 font-semibold text-accent"
          // Any dialog under this one would hide the reference.
          onClick={() => useDialogs.setState({ open: [] })}
        >
          <BookOpen size={18} />
          See it in the reference
        </Link>
      </DialogBody>
    </Dialog>
  );
}
