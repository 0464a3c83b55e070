import { useState } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import type { CarrierOffer } from '../../views/imports/carriers';
import type { ImportPreview } from '../../views/imports/preview';

type Stack = CarrierOffer['gear'][number];

interface Answer<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** What the DM has decided about the vehicles, animals, party coins and doubtful food in an import. */
export interface Baggage {
  carriers: (Answer<CarrierOffer['kind']> & { offer: CarrierOffer })[];
  purses: (Answer<boolean> & { label: string })[];
  foods: (Answer<boolean> & { name: string })[];
  /** The same thing, with its gear as food or not as the DM has said. */
  answered: <Holder extends { gear: Stack[] }>(holder: Holder) => Holder;
  command: Required<Pick<CommandOf<'importParty'>, 'carriers' | 'purses'>>;
}

function useAnswers<Value>(): (key: string, usual: Value) => Answer<Value> {
  const [answers, setAnswers] = useState(new Map<string, Value>());
  return (key, usual) => ({
    value: answers.has(key) ? (answers.get(key) as Value) : usual,
    onChange: (value) => setAnswers(new Map(answers).set(key, value)),
  });
}

/** The vehicles and animals of those who are `leftOut` stay out with them, unless the DM says otherwise. */
export function useBaggage(preview: ImportPreview, leftOut: readonly string[]): Baggage {
  const [kindOf, takes, isFood] = [
    useAnswers<CarrierOffer['kind']>(),
    useAnswers<boolean>(),
    useAnswers<boolean>(),
  ];
  const doubtful = [...preview.characters, ...preview.lists, ...preview.carriers]
    .flatMap(({ gear }): Stack[] => gear)
    .filter(({ either }) => either);
  const foods = new Map(doubtful.map(({ ware }) => [ware.name, isFood(ware.name, ware.countsAs.length > 0)]));
  const answered: Baggage['answered'] = (holder) => ({
    ...holder,
    gear: holder.gear.map((stack) => ({
      ...stack,
      ware: stack.either?.[foods.get(stack.ware.name)?.value ? 'food' : 'other'] ?? stack.ware,
    })),
  });
  const carriers = preview.carriers.map((offer) => ({
    offer: answered(offer),
    ...kindOf(offer.key, offer.owner && leftOut.includes(offer.owner) ? null : offer.kind),
  }));
  const purses = preview.purses.map((purse) => ({ ...purse, ...takes(purse.label, purse.usual) }));
  return {
    carriers,
    purses,
    foods: [...foods].map(([name, answer]) => ({ name, ...answer })),
    answered,
    command: {
      carriers: carriers.flatMap(({ offer: { name, hasOwnName, count, gear }, value: kind }) =>
        kind ? { kind, name: hasOwnName ? name : undefined, count, gear } : [],
      ),
      purses: purses.flatMap(({ coins, value }) => (value ? coins : [])),
    },
  };
}
