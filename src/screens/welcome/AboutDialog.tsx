import type { ReactElement, ReactNode } from 'react';
import { version } from '../../../package.json';
import { useAnswer } from '../../app/use-answer';
import { Dialog, DialogBody } from '../../ui/Dialog';

interface Library {
  name: string;
  version: string;
  license: string;
  text: string;
}

const CC_BY = 'https://creativecommons.org/licenses/by/4.0/legalcode';

function Address({ to }: { to: string }): ReactElement {
  return (
    <a href={to} target="_blank" rel="noreferrer" className="wrap-anywhere text-accent underline">
      {to}
    </a>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="space-y-2 text-sm">
      <h3 className="text-small font-semibold text-accent">{title}</h3>
      {children}
    </section>
  );
}

function Libraries(): ReactElement {
  const libraries = useAnswer(() =>
    fetch('./licenses.json')
      .then((response) => response.json() as Promise<Library[]>)
      .catch(() => null),
  );
  if (libraries === null)
    return <p role="alert">The list could not be loaded. Reload the page and try again.</p>;
  return (
    <div className="divide-y border-y">
      {libraries?.map((library) => (
        <details key={library.name + library.version}>
          <summary className="cursor-pointer py-3">
            {library.name}{' '}
            <span className="text-muted">
              {library.version}, {library.license}
            </span>
          </summary>
          <p className="pb-3 text-small wrap-anywhere whitespace-pre-line text-muted">{library.text}</p>
        </details>
      ))}
    </div>
  );
}

/** The two SRD notices are worded by their licence, and must not be changed. */
export default function AboutDialog(): ReactElement {
  return (
    <Dialog title="About Coldtrail">
      <DialogBody>
        <p>
          Version {version}. Coldtrail is an unofficial fan tool. It is not approved or endorsed by Wizards of
          the Coast. The names of the Ten-Towns and the Calendar of Harptos belong to their setting.
        </p>
        <Section title="Rules">
          <p>
            This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of
            the Coast LLC and available at{' '}
            <Address to="https://dnd.wizards.com/resources/systems-reference-document" />. The SRD 5.1 is
            licensed under the Creative Commons Attribution 4.0 International License available at{' '}
            <Address to={CC_BY} />.
          </p>
          <p>
            This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the
            Coast LLC, available at <Address to="https://www.dndbeyond.com/srd" />. The SRD 5.2 is licensed
            under the Creative Commons Attribution 4.0 International License, available at{' '}
            <Address to={CC_BY} />.
          </p>
          <p>
            The figures in the tables for sleeping in the cold come from <cite>Unearthed Spoils</cite>, © 2022
            Grim Press, Trevor Armstrong.
          </p>
        </Section>
        <Section title="Typeface, icons and libraries">
          <p>The typeface is Inter, and the icons are Lucide’s. Open a name to read its licence.</p>
          <Libraries />
        </Section>
      </DialogBody>
    </Dialog>
  );
}
