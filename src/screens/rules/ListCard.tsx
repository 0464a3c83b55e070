import { type Units, scaleOf } from '../../text/units';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useView, useUnits } from '../../app/store';
import type { RulesView } from '../../views/rules';
import type { List } from '../../rules/state/house/lists';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { matches } from '../../text/search';
import { Figure } from './controls';
import { Differences } from './Differences';
import { Grid, GridRow } from './Grid';
import { editEntry } from './openers';
import { TextField } from '../../ui/fields';
import { nameIn } from '../../text/ware-names';

const ROWS_AT_ONCE = 50;

interface Row {
  name: string;
  about?: string;
  cells: ReactNode[];
}

interface Shape {
  noun: string;
  about: string;
  columns: (units: Units) => string[];
  rows: (view: RulesView, units: Units) => Row[];
}

const SHAPES: Record<List, Shape> = {
  catalogue: {
    noun: 'an item',
    about: 'What shops sell and outfitting buys. Gear that the party already has is not changed.',
    columns: (units) => [scaleOf('pounds', units).symbol, 'gp'],
    rows: ({ lists, uses }, units) =>
      lists.catalogue.map((ware) => ({
        name: ware.name,
        about: uses
          .flatMap(({ value, label }) => (ware.countsAs.includes(value) && label !== ware.name ? label : []))
          .join(' · '),
        cells: (['pounds', 'priceCp'] as const).map((key) => (
          <Figure
            key={key}
            label={`${nameIn(units, ware.name)}${key === 'pounds' ? '' : ', gp'}`}
            measure={key === 'pounds' ? key : undefined}
            form={key === 'pounds' ? undefined : 'price'}
            value={ware[key]}
            commandFor={(value) => ({ type: 'listWare', was: ware.name, ware: { ...ware, [key]: value } })}
          />
        )),
      })),
  },
  packItems: {
    noun: 'a pack item',
    about: 'What a member can draw from a Survival Pack.',
    columns: () => ['Uses', 'Gives'],
    rows: ({ lists }, units) =>
      lists.packItems.map((item) => ({
        name: item.name,
        about: item.ware.name === item.name ? undefined : nameIn(units, item.ware.name),
        cells: (['uses', 'count'] as const).map((key) => (
          <Figure
            key={key}
            label={`${nameIn(units, item.name)}, ${key === 'uses' ? 'uses' : 'gives'}`}
            value={item[key]}
            commandFor={(value) => ({ type: 'listPackItem', was: item.name, ...item, [key]: value })}
          />
        )),
      })),
  },
  packSpells: {
    noun: 'a spell',
    about: 'Giving a boon of one of these names takes components or a pack use.',
    columns: () => [],
    rows: ({ lists }) => lists.packSpells.map((name) => ({ name, cells: [] })),
  },
  restrictions: {
    noun: 'a restriction',
    about:
      'Spells, skills and features that are banned or changed. They go on the players’ handout, and giving a boon of the same name brings up the note.',
    columns: () => [],
    rows: ({ lists, rulings }) =>
      lists.restrictions.map(({ name, ruling, note }) => ({
        name,
        about: `${rulings[ruling]}. ${note}`,
        cells: [],
      })),
  },
};

function Opener({ list, row: { name, about } }: { list: List; row: Row }): ReactElement {
  const shown = nameIn(useUnits(), name);
  return (
    <button
      type="button"
      aria-label={`Edit ${shown}`}
      aria-description={about}
      className="flex min-h-11 w-full items-center gap-2.5 text-left"
      {...editEntry.onTap({ list, was: name })}
    >
      <Pencil size={15} className="shrink-0 text-accent" />
      <span className="min-w-0">
        <span className="line-clamp-2">{shown}</span>
        <span className="line-clamp-2 text-small text-muted">{about}</span>
      </span>
    </button>
  );
}

export function ListCard({ list }: { list: List }): ReactElement {
  const view = useView('rules');
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const { noun, about, columns, rows } = SHAPES[list];
  const units = useUnits();
  const all = rows(view, units);
  const found = all.filter(({ name }) => matches(nameIn(units, name), search));
  const title = view.listNames[list];
  return (
    <Card
      title={title}
      aside={
        <Button label={`Add ${noun}`} text="Add" icon={Plus} {...editEntry.onTap({ list, was: null })} />
      }
    >
      <p className="mt-1 mb-2 text-small text-muted">{about}</p>
      {(all.length > 20 || search) && (
        <TextField
          label={`Search: ${title}`}
          type="search"
          placeholder="Search"
          hideLabel
          className="mb-2"
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length ? (
        <Grid name={title} columns={columns(units)}>
          {found.slice(0, most).map((row) => (
            <GridRow key={row.name} name={<Opener list={list} row={row} />} cells={row.cells} />
          ))}
        </Grid>
      ) : (
        <p className="border-t pt-3 text-sm">{all.length ? 'Nothing matches.' : 'Nothing is listed yet.'}</p>
      )}
      {found.length > most && (
        <Button label="Show more" look="quiet" onClick={() => setMost(most + ROWS_AT_ONCE)} />
      )}
      <Differences differences={view.differences.filter(({ home }) => home === list)} />
    </Card>
  );
}
