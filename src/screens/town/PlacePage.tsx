import { Compass, Gem, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { PlaceView } from '../../views/town/place';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Hire } from '../party/Hire';
import { hireGuide } from '../shared/openers';
import { Explained, Tags } from '../shared/Why';
import { Page } from '../shell/Page';
import { changeLine } from './basket';
import { editFind, editImprovement, moveBelongings, payFor } from './openers';
import { Row } from './parts';
import { CraftsmanCard, QuartermasterCard, SupplierCard } from './SupplyCards';
import { LeaveThingsButton, StayButton, TravelButton } from './visits';
import { editPlace } from '../map/openers';
import { usePartyWord } from '../shared/use-party-word';

const chooseAddition = dialog(() => import('./AddToPlaceDialog'));

function Overview({ place, onEdit }: { place: PlaceView; onEdit: () => void }): ReactElement {
  const party = usePartyWord();
  const { id, name, upkeep, owed } = place;
  return (
    <Card title={name} aside={place.here ? `The ${party} is here` : `The ${party} is elsewhere`}>
      <Tags badges={place.offers} className="mt-2" />
      <ul className="mt-2.5 empty:hidden">
        {upkeep && (
          <Row title="Board and wages">
            <Explained why={upkeep.why} className="tabular-nums">
              {upkeep.text}
            </Explained>
          </Row>
        )}
        {owed && (
          <Row title={`The party owes ${owed.text}`}>
            <Button label="Forgive it" onClick={() => void run({ type: 'forgiveDebt', place: id })} />
            <Button
              label="Pay it"
              {...payFor.onTap({
                title: `Pay ${owed.text}`,
                cp: owed.cp,
                command: { type: 'payDebt', place: id },
              })}
            />
          </Row>
        )}
      </ul>
      <div className="mt-2.5 flex flex-wrap gap-1.5">
        <Button label={`Edit ${name}`} text="Edit" onClick={onEdit} />
        <Button label="Add to this place" icon={Plus} {...chooseAddition.onTap({ place })} />
      </div>
    </Card>
  );
}

function LeftCard({ place: { left, here } }: { place: PlaceView }): ReactElement {
  return (
    <Card title="Left here" aside={left.summary}>
      <p className="mt-1.5 line-clamp-6 text-sm">{left.lines.join(' · ')}</p>
      {here && (
        <Button label="Take things back" className="mt-2.5" {...moveBelongings.onTap({ collecting: true })} />
      )}
    </Card>
  );
}

function ImprovementsCard({ place }: { place: PlaceView }): ReactElement {
  return (
    <Card title="Improvements" className="pb-1">
      <ul className="mt-2">
        {place.improvements.map((improvement) => {
          const { id, name, gives, cost, costCp, built } = improvement;
          const command = { type: 'buildImprovement', improvement: id } as const;
          return (
            <Row key={id} title={name} note={`${built ? 'Built for ' : ''}${cost}. ${gives}`}>
              {built ? (
                <Button
                  label={`Strike ${name} from the list`}
                  text="Strike off"
                  look="quiet"
                  onClick={() => void run({ type: 'removeImprovement', improvement: id })}
                />
              ) : (
                <>
                  <Button
                    label={`Edit ${name}`}
                    text="Edit"
                    look="quiet"
                    {...editImprovement.onTap({ place: place.id, improvement })}
                  />
                  <Button
                    label={`Build ${name}`}
                    text="Build"
                    {...payFor.onTap({ title: `Build ${name} for ${cost}`, cp: costCp, command })}
                  />
                </>
              )}
            </Row>
          );
        })}
      </ul>
    </Card>
  );
}

function FindsCard({ here }: { here: boolean }): ReactElement | false {
  const { finds } = useView('town');
  return (
    finds.length > 0 && (
      <Card title="Finds" className="pb-1">
        <ul className="mt-2">
          {finds.map((find) => {
            const { id, name, text, note, sale } = find;
            return (
              <Row key={id} title={text} note={note}>
                <Button
                  label={`Name the buyer of ${name}`}
                  text="Buyer"
                  look="quiet"
                  {...editFind.onTap({ find })}
                />
                {here && sale && (
                  <Button
                    label={`Sell ${name}`}
                    text="Sell"
                    hint={sale.text}
                    onClick={() => changeLine(sale.offer, { count: sale.count })}
                  />
                )}
              </Row>
            );
          })}
        </ul>
      </Card>
    )
  );
}

function HirelingsCard({ canHire }: { canHire: boolean }): ReactElement | false {
  const { hires } = useView('town');
  return (
    (canHire || hires.length > 0) && (
      <Card title="Hirelings" aside="Paid at each daily meal">
        {hires.map((hire) => (
          <Hire key={hire.id} hire={hire} title={hire.name} />
        ))}
        {canHire && (
          <Button label="Hire a guide" icon={Compass} className="mt-2.5" {...hireGuide.onTap({})} />
        )}
      </Card>
    )
  );
}

export function PlacePage({ head, id }: { head: ReactNode; id: string }): ReactElement {
  const place = useQuery('placeView', id);
  const { at } = useView('town');
  const actions = (
    <>
      {at === id ? (
        <>
          <StayButton primary className="sm:min-w-42" />
          <LeaveThingsButton />
        </>
      ) : (
        place && <TravelButton place={place} />
      )}
      {at === null && <LeaveThingsButton />}
      <Button
        label="Add a find"
        icon={Gem}
        className="max-sm:[&>svg]:hidden sm:ml-auto"
        {...editFind.onTap({ find: null })}
      />
    </>
  );
  return (
    <Page name="Town" actions={actions}>
      {head}
      {place && (
        <div className="gap-3 *:mb-3 *:break-inside-avoid @2xl:columns-2">
          <Overview place={place} onEdit={() => editPlace({ place })} />
          {place.left.lines.length > 0 && <LeftCard place={place} />}
          {place.quartermaster && <QuartermasterCard quartermaster={place.quartermaster} here={place.here} />}
          {place.suppliers.map((supplier) => (
            <SupplierCard key={supplier.id} supplier={supplier} here={place.here} />
          ))}
          {place.craftsmen.map((craftsman) => (
            <CraftsmanCard key={craftsman.id} craftsman={craftsman} here={place.here} />
          ))}
          {place.improvements.length > 0 && <ImprovementsCard place={place} />}
          <HirelingsCard canHire={place.here && place.town} />
          <FindsCard here={place.here} />
        </div>
      )}
    </Page>
  );
}
