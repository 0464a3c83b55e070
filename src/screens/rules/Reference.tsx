import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import type { RuleView } from '../../views/rules';
import { matches } from '../../text/search';
import { Card } from '../../ui/Card';
import { Tag } from '../shared/Why';
import { Contents } from './Contents';
import { DAGGER, RuleBody, wordsOf } from '../shared/RuleBody';
import { TextField } from '../../ui/fields';

const ALL = 'All rules';

function Rule({ rule, linked }: { rule: RuleView; linked: boolean }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!linked) return;
    ref.current?.scrollIntoView();
    ref.current?.focus({ preventScroll: true });
  }, [linked]);
  return (
    <article
      ref={ref}
      tabIndex={-1}
      aria-label={rule.title}
      className={`mt-3 scroll-mt-3 space-y-1.5 text-sm outline-none ${linked ? '-mx-2 rounded-xl p-2 inset-ring inset-ring-accent' : 'border-t pt-3'} ${rule.inForce ? '' : 'text-muted'}`}
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className={`font-semibold ${rule.inForce ? 'text-accent' : ''}`}>{rule.title}</h3>
        <Tag text={rule.origin} tone="plain" />
        {!rule.inForce && <Tag text="Off in this campaign" tone="plain" />}
        <span className="ml-auto text-xs text-muted">{rule.id}</span>
      </div>
      <RuleBody rule={rule} />
    </article>
  );
}

/** `linked` is the id of a rule to open at. */
export function Reference({ linked }: { linked: string | undefined }): ReactElement {
  const { chapters } = useView('rules');
  const [search, setSearch] = useState('');
  const [chapter, setChapter] = useState(ALL);
  const [browsing, setBrowsing] = useState(false);
  function show(name: string, words: string): void {
    setChapter(name);
    setSearch(words);
    setBrowsing(true);
  }
  const found = chapters
    .filter(({ name }) => chapter === ALL || name === chapter)
    .map(({ name, rules }) => ({
      name,
      rules: rules.filter((rule) =>
        matches(`${rule.id} ${rule.title} ${rule.origin} ${wordsOf(rule)}`, search),
      ),
    }))
    .filter(({ rules }) => rules.length);
  return (
    <Contents
      label="Chapter"
      pages={[{ name: ALL }, ...chapters]}
      page={chapter}
      onChange={(name) => show(name, '')}
    >
      <TextField
        label="Search the rules"
        type="search"
        placeholder="Search the rules"
        hideLabel
        className="[&_input]:bg-card"
        value={search}
        onChange={(words) => show(ALL, words)}
      />
      <p role="status" className="text-sm text-muted">
        {found.length ? `The numbers are this campaign’s. ${DAGGER}` : 'No rule matches.'}
      </p>
      {found.map(({ name, rules }) => (
        <Card key={name} title={name}>
          {rules.map((rule) => (
            <Rule key={rule.id} rule={rule} linked={rule.id === linked && !browsing} />
          ))}
        </Card>
      ))}
    </Contents>
  );
}
