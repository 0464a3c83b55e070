import { Link } from '@tanstack/react-router';
import { Bird, Feather, Footprints, Hourglass, PawPrint, Plus, Scale, Store, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useView, useUnits } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { AnimalsView } from '../../views/animals';
import { Button } from '../../ui/Button';
import { Card, Empty } from '../../ui/Card';
import { addItem } from '../gear/openers';
import { Stores } from '../shared/Stores';
import { Explained, Tag } from '../shared/Why';
import { Page } from '../shell/Page';
import { useBasket } from '../town/basket';
import { CarrierCard } from './CarrierCard';
import { AnimalButton } from './Gangline';
import { chooseSeat } from './openers';
import { written } from '../../text/units';
import { CheckField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

const addAnimals = dialog(() => import('./AddAnimalsDialog'));

/** Two of these share a row on a phone. */
const HALF_ROW = 'max-sm:basis-2/5! max-sm:px-2 max-sm:text-sm max-sm:[&>svg]:hidden';

function Overview({ view: { pace, walkers } }: { view: AnimalsView }): ReactElement {
  return (
    <section
      aria-label="Pace"
      className="flex min-h-13 flex-wrap items-center gap-x-2 gap-y-1 rounded-2xl bg-card px-3.5 py-1"
    >
      <Explained why={pace.why} className="mr-auto py-2 font-semibold">
        <span className="line-clamp-2">{pace.text}</span>
      </Explained>
      <span className="text-sm text-muted">
        {walkers.some(({ flies }) => flies) ? 'With no seat:' : walkers.length ? 'On foot:' : 'Nobody walks'}
      </span>
      {walkers.map(({ id, name, flies }) => (
        <Button
          key={id}
          label={`Seat ${name}`}
          text={name}
          icon={flies ? Feather : Footprints}
          className="max-w-44 text-sm"
          {...chooseSeat.onTap({ member: id, seat: null, drivesHorses: false })}
        />
      ))}
    </section>
  );
}

function Care({ view: { stores, handling, feedWanted, destinations } }: { view: AnimalsView }): ReactElement {
  const party = usePartyWord();
  const units = useUnits();
  return (
    <Card
      title="Feed and handling"
      aside={handling.warning && <Tag {...handling.warning} />}
      className="text-sm"
    >
      <Stores stores={stores} />
      {feedWanted.map(({ label, hint, ware, count }) => (
        <Button
          key={ware}
          label={label}
          hint={hint}
          icon={Plus}
          className="mt-1.5 mr-1.5"
          {...addItem.onTap({ holder: null, destinations, wanted: { ware, count } })}
        />
      ))}
      <CheckField
        label={`They may eat the ${party}’s fresh food`}
        value={handling.shareFreshFood}
        onChange={(shareFreshFood) => void run({ type: 'setHandling', shareFreshFood })}
      />
      {handling.spreadOut !== null && (
        <CheckField
          label={`Ride the axebeaks more than ${written(units, 'feet', 100)} apart`}
          value={handling.spreadOut}
          onChange={(spreadOut) => void run({ type: 'setHandling', spreadOut })}
        />
      )}
      {handling.canMeet && (
        <Button
          label="Meet an axebeak on the road"
          icon={Bird}
          look="quiet"
          className="-ml-2"
          onClick={() => void run({ type: 'meetAxebeak' })}
        />
      )}
    </Card>
  );
}

function BalanceButton({ primary }: { primary: boolean }): ReactElement {
  return (
    <Button
      label="Balance the loads"
      hint={useQuery('balancePreview') ?? '…'}
      icon={Scale}
      className={primary ? '' : HALF_ROW}
      look={primary ? 'primary' : 'plain'}
      onClick={() => void run({ type: 'balanceLoads' })}
    />
  );
}

export default function AnimalsScreen(): ReactElement {
  const party = usePartyWord();
  const view = useView('animals');
  const { carriers, others, destinations, dogsAreOwedRest, extraSeat } = view;
  const actions = (
    <>
      {carriers.length > 0 && <BalanceButton primary={!extraSeat} />}
      {extraSeat && (
        <Button
          label={`Take ${extraSeat.name} as extra load`}
          hint={extraSeat.hint}
          icon={UserPlus}
          look="primary"
          className={`${HALF_ROW} sm:max-w-72`}
          onClick={() => void run({ type: 'seat', member: extraSeat.member, seat: extraSeat.seat })}
        />
      )}
      {dogsAreOwedRest && (
        <Button label="Rest the dogs" icon={Hourglass} onClick={() => void run({ type: 'restTheDogs' })} />
      )}
      <Button
        label="Add animals"
        icon={Plus}
        look={carriers.length || extraSeat ? 'plain' : 'primary'}
        className="sm:ml-auto"
        {...addAnimals.onTap({ rated: view.birdsHaveTempers })}
      />
      <Link
        to="/town"
        onClick={() => useBasket.setState({ tab: 'shop', shelf: carriers.length ? 'supplies' : 'animals' })}
        className="flex items-center justify-center gap-2 rounded-xl bg-raised px-3.5 font-semibold"
      >
        <Store size={18} />
        Buy in town
      </Link>
    </>
  );
  return (
    <Page name="Animals" actions={actions}>
      {carriers.length + others.length ? (
        <>
          <Overview view={view} />
          <div className="grid items-start gap-3 @3xl:grid-cols-2">
            {carriers.map((carrier) => (
              <CarrierCard key={carrier.id} carrier={carrier} destinations={destinations} />
            ))}
            <Care view={view} />
            {others.map(({ title, animals, vehicles }) => (
              <Card key={title} title={title} aside={<span className="truncate">{vehicles.join(', ')}</span>}>
                <div className="mt-1 flex flex-wrap gap-x-2">
                  {animals.map((animal) => (
                    <AnimalButton key={animal.id} animal={animal} />
                  ))}
                </div>
              </Card>
            ))}
          </div>
        </>
      ) : (
        <Empty icon={PawPrint} title={`The ${party} is on foot`}>
          <p>
            A dog team or mounts cross the tundra faster than snowshoes. Buy them in a town’s shop, or add
            animals that the {party} already has.
          </p>
        </Empty>
      )}
    </Page>
  );
}
