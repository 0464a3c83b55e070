import { useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { Contents } from './Contents';
import { GroupCard } from './GroupCard';
import { ListCard } from './ListCard';
import { UnitsCard } from './UnitsCard';
import { DifferencesCard, PresetCard } from './PresetCards';

export function HouseRules(): ReactElement | undefined {
  const { pages } = useView('rules');
  const [chosen, setChosen] = useState('');
  // A page goes when its model is switched off, as an undo can do.
  const page = pages.find(({ name }) => name === chosen) ?? pages[0];
  const first = page === pages[0];
  return (
    page && (
      <Contents
        label="Page"
        pages={pages.map(({ name, differences: { length } }) => ({
          name,
          note: length ? `${length} changed` : undefined,
        }))}
        page={page.name}
        onChange={setChosen}
      >
        {first && <PresetCard />}
        {first && <UnitsCard />}
        <div className={`grid gap-3 ${first ? '@4xl:grid-cols-2' : ''} empty:hidden`}>
          {page.groups.map((group) => (
            <GroupCard key={group.name} group={group} differences={first ? [] : page.differences} />
          ))}
        </div>
        {page.lists.map((list) => (
          <ListCard key={list} list={list} />
        ))}
        {first && <DifferencesCard />}
      </Contents>
    )
  );
}
