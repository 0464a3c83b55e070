import { useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import type { RulesView } from '../../engine/views/rules';
import { Card } from '../../ui/Card';
import { TextField } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { Tag } from '../shared/Why';
import { Page } from '../shell/Page';
import { SettingRow } from './SettingRow';

const PARTS = ['Settings', 'Reference'].map((value) => ({ value, label: value }));

function Reference({ chapters }: Pick<RulesView, 'chapters'>): ReactElement {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const found = chapters
    .map(({ name, rules }) => ({
      name,
      rules: rules.filter((rule) =>
        words.every((word) =>
          [rule.id, rule.title, ...rule.paragraphs].join(' ').toLowerCase().includes(word),
        ),
      ),
    }))
    .filter((chapter) => chapter.rules.length);
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <TextField
        label="Search the rules"
        type="search"
        placeholder="Search the rules"
        hideLabel
        className="[&_input]:bg-card"
        value={search}
        onChange={setSearch}
      />
      <p className="text-sm text-muted">
        {found.length
          ? 'The numbers are this campaign’s. † marks our ruling, where the printed rules are silent or disagree.'
          : 'No rule matches.'}
      </p>
      {found.map(({ name, rules }) => (
        <Card key={name} title={name}>
          {rules.map(({ id, title, paragraphs }) => (
            <article key={id} className="mt-3 space-y-1.5 border-t pt-3 text-sm">
              <h3 className="flex justify-between gap-2 font-semibold text-accent">
                {title} <span className="text-xs font-normal text-muted">{id}</span>
              </h3>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </article>
          ))}
        </Card>
      ))}
    </div>
  );
}

export default function RulesScreen(): ReactElement {
  const { settings, chapters } = useView('rules');
  const [part, setPart] = useState('Settings');
  return (
    <Page name="Rules">
      <Segments
        label="Show"
        className="mx-auto w-full max-w-xs bg-card!"
        value={part}
        choices={PARTS}
        onChange={setPart}
      />
      {part === 'Reference' ? (
        <Reference chapters={chapters} />
      ) : (
        <div className="gap-3 @3xl:columns-2">
          {settings.map(({ name, note, rows }) => (
            <Card key={name} title={name} className="mb-3 break-inside-avoid pb-1">
              {note && <Tag text={note} tone="warn" icon="warning" />}
              <div className="mt-2">
                {rows.map((row) => (
                  <SettingRow
                    key={`${row.path} ${row.kind === 'switch' || row.kind === 'choice' || row.value}`}
                    setting={row}
                  />
                ))}
              </div>
            </Card>
          ))}
        </div>
      )}
    </Page>
  );
}
