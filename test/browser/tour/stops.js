import { PAGES } from '../../../src/rules/state/house/settings/pages';
import { MEMBERS_CSV } from '../../import/files.js';
import { choosePicture, paint } from '../paint.js';

/**
 * A stop is a campaign of campaigns.js and a screen, then the buttons to tap. A pattern taps the first that it fits,
 * and a function does anything else. `opens` is the title of the dialog that this leads to.
 */
function at(where, ...taps) {
  const [campaign, screen] = where.split(' ');
  const stop = { campaign, screen, taps };
  return { ...stop, opens: (title = taps.at(-1)) => ({ ...stop, title }) };
}

const choose = (button, contents) => async (dm, backup) => {
  const choosing = dm.page.waitForEvent('filechooser');
  await dm.tap(button);
  await (
    await choosing
  ).setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(contents ?? backup) });
};
const seeing = (name) => (dm) => dm.page.getByRole('button', { name, disabled: false }).first().waitFor();
const layPicture = async (dm) => choosePicture(dm, await paint(dm.page, { width: 900, height: 600 }));
async function pickTwoPoints({ page }) {
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.getByRole('application').press(key);
}
async function tickTheFirst(dm) {
  await dm.dialog().getByRole('checkbox').first().check();
  await dm.card('Going').waitFor();
}
const atHome = (...taps) => at('town town', /Home/, ...taps);

/** By file, under src/screens. */
export const DIALOGS = {
  'animals/AddAnimalsDialog.tsx': at('trail animals', 'Add animals').opens(),
  'animals/AnimalDialog.tsx': at('trail animals', /Fang/).opens(),
  'animals/SeatDialog.tsx': at('trail animals', /^Seat .*Maud/).opens(/^Where does/),
  'animals/VehicleDialog.tsx': at('trail animals', /Sled.*’s card/).opens(/Sled/),
  'calendar/AllEventsDialog.tsx': at('dated calendar', 'All events').opens(),
  'calendar/DayDialog.tsx': at('dated calendar', '2 Hammer 1489').opens(),
  'calendar/DelayDialog.tsx': at('dated calendar', 'Delay').opens(/^Delay/),
  'calendar/EventDialog.tsx': at('dated calendar', /Ransom/).opens('Edit the event'),
  'calendar/StartDialog.tsx': at('dated calendar', 'Start at…').opens('When does it set out?'),
  'calendar/TimetableDialog.tsx': at('dated calendar', 'Edit the timetable').opens(),
  'travel/UntilDialog.tsx': at('dated travel', 'Travel until…').opens(),
  'camp/CountryDialog.tsx': at('trail camp', 'Wood and forage').opens(),
  'camp/KillDialog.tsx': at('trail camp', 'Enter a kill').opens(),
  'camp/RationsDialog.tsx': at('trail camp', 'Rations').opens('Food and water'),
  'encounters/EncountersDialog.tsx': at('met travel', 'Encounters').opens(),
  'encounters/PlaceEncounterDialog.tsx': at('met travel', 'Encounters', 'Add an encounter').opens(),
  'gear/AddItemDialog.tsx': at('town gear', 'Add an item').opens(),
  'gear/CoinsDialog.tsx': at('town gear', /’s coins/).opens(),
  'gear/ItemDialog.tsx': at('town animals', /Idol/).opens(),
  'gear/OutfitDialog.tsx': at('town gear', 'Outfit for winter').opens(),
  'groups/GroupsDialog.tsx': at('apart plan', 'All groups').opens('Groups'),
  'groups/RenameGroupDialog.tsx': at('apart travel', 'All groups', /^Rename .*Scouts/).opens(
    'Rename the group',
  ),
  'hazards/CallOffDialog.tsx': at('hail hazard', 'Call off').opens(),
  'hazards/StormDialog.tsx': at('trail hazard', 'Blizzard').opens(),
  'hazards/avalanche/PlaceDialog.tsx': at('slope hazard', /^Move .*Maud/).opens(),
  'hazards/avalanche/SlideDialog.tsx': at('slope hazard', 'Move the slide').opens('The slide'),
  'hazards/avalanche/SlopeDialog.tsx': at('trail hazard', 'Avalanche').opens(),
  'hazards/challenge/ChallengeDialog.tsx': at('trail hazard', 'Winter challenge').opens(),
  'hazards/challenge/MonsterDialog.tsx': at('winter hazard', 'Wandering monster').opens(),
  'hazards/hail/HailDialog.tsx': at('trail hazard', 'Hailstorm').opens(),
  'journal/EveningDialog.tsx': at('trail journal', 'End the evening').opens(),
  'journal/NoteDialog.tsx': at('town journal', 'Add a note').opens(),
  'map/CountryListDialog.tsx': at('town map', 'Regions and terrains').opens(),
  'map/KnownRouteDialog.tsx': at('town map', 'Add a route').opens(),
  'map/PlaceDialog.tsx': atHome(/^Edit .*Home/).opens(/Home/),
  'map/RegionDialog.tsx': at('town map', 'Regions and terrains', 'Redwaters').opens('Edit the region'),
  'map/SpotDialog.tsx': at('town map', 'Type a spot').opens(),
  'map/TerrainDialog.tsx': at('town map', 'Regions and terrains', 'Add a terrain').opens(),
  'map/picture/ScaleDialog.tsx': at('town map', layPicture, 'Set the scale', pickTwoPoints).opens(
    'The picture’s scale',
  ),
  'party/HireDialog.tsx': at('town party', 'Hire a guide').opens(),
  'party/SplitDialog.tsx': at('trail party', 'Split the party', tickTheFirst).opens('Split the party'),
  'party/AddMemberDialog.tsx': at('town party', 'Add a member').opens(),
  'party/BoonDialog.tsx': at('town party', 'Spells and features').opens(),
  'spells/CastDialog.tsx': at('trail travel', 'Cast').opens('Cast a spell'),
  'party/ConditionDialog.tsx': at('town party', /Oskar.* HP/).opens(/Oskar/),
  'party/CountersDialog.tsx': at('town party', /Brenna.*: warmth/).opens(/Brenna/),
  'party/PackDialog.tsx': at('town party', /Brenna.*’s pack/).opens(/Brenna/),
  'party/SheetDialog.tsx': at('town party', /^Edit .*Brenna/).opens(),
  'party/SurvivalRollDialog.tsx': at('dice party', /Brenna.*: warmth/, 'Call for a roll').opens(
    'Call for Survival Dice',
  ),
  'plan/OptionDialog.tsx': at('trail plan', 'Something else').opens('What if…'),
  'plan/TripDialog.tsx': at('trail plan', 'Read a bad trip').opens(/trip/),
  'players/ScreensDialog.tsx': at('town party', 'More', 'Players’ screens').opens(),
  'rest/BondDialog.tsx': at('rested rest', /makes a bond/).opens(/bond with/),
  'rest/InterruptDialog.tsx': at('trail rest', 'Interrupt the rest').opens(),
  'rest/RotaDialog.tsx': at('trail rest', 'Change the watch').opens('The watch'),
  'rest/RulingDialog.tsx': at('trail rest', 'Rule on the night’s cold').opens(),
  'rest/ShortRestDialog.tsx': at('trail rest', 'Short rest').opens(),
  'rules/ChangesDialog.tsx': at('trail rules', 'Light bookkeeping').opens(),
  'rules/EntryDialog.tsx': at('town rules', 'Restrictions', /^Edit .*Spell/).opens(/Spell/),
  'shared/CommandDialog.tsx': at('trail camp', 'Set the time').opens(),
  'shared/FightDialog.tsx': at('trail travel', 'After a fight').opens(),
  'shared/HaltDialog.tsx': at('trail travel', 'Halt').opens(),
  'shared/WhyDialog.tsx': at('trail animals', / (mph|km\/h)/).opens(/./),
  'shell/ClockDialog.tsx': at('town party', 'Set the time').opens(),
  'shell/MoreDialog.tsx': at('town party', 'More').opens(),
  'shell/ShortcutsDialog.tsx': at('town party', 'More', 'Shortcuts').opens(),
  'shell/WeatherDialog.tsx': at('town party', 'Set the weather').opens('Weather'),
  'tables/ImportTableDialog.tsx': at('town calendar', 'Import a table').opens(),
  'tables/RowDialog.tsx': at('town calendar', /Fells.* rows?, d/, 'Edit row 2').opens('Edit the row'),
  'tables/TableDialog.tsx': at('town calendar', /Fells.* rows?, d/).opens(/Fells/),
  'tables/TableFormDialog.tsx': at('town calendar', 'New table').opens(),
  'town/AddToPlaceDialog.tsx': atHome('Add to this place').opens(/^Add to /),
  'town/BelongingsDialog.tsx': atHome('Leave things here').opens(),
  'town/CraftsmanDialog.tsx': atHome(/^Edit .*Smith/).opens(/Smith/),
  'town/FindDialog.tsx': atHome('Add a find').opens(),
  'town/ImprovementDialog.tsx': atHome(/^Edit .*Hall/).opens(/Hall/),
  'town/OrderDialog.tsx': atHome(/^Order from .*Peddler/).opens(),
  'town/OrderRulingDialog.tsx': atHome(/^Change the order/).opens(),
  'town/PayDialog.tsx': atHome(/^Build /).opens(),
  'town/QuartermasterDialog.tsx': atHome(/^Edit .*Keeper/).opens(/Keeper/),
  'town/RequisitionDialog.tsx': atHome('Ask for a loan').opens(/^A loan from/),
  'town/RestockDialog.tsx': at('town town', 'Shop', 'Restock').opens(),
  'town/StayDialog.tsx': atHome('Stay some days').opens(),
  'town/SupplierDialog.tsx': atHome(/^Edit .*Peddler/).opens(/Peddler/),
  'transfer/ExpeditionDialog.tsx': at('trail party', 'Export', 'Expedition sheet').opens(),
  'transfer/ExportDialog.tsx': at('town party', 'Export').opens(),
  'transfer/ImportDialog.tsx': at('town party', 'Import').opens(),
  'transfer/JournalDialog.tsx': at('town journal', 'Export the journal').opens(),
  'transfer/RecapDialog.tsx': at('trail journal', 'Previously…').opens(),
  'travel/PushDialog.tsx': at('tired travel', 'Travel 1 hour').opens('Push the dogs on?'),
  'travel/RouteDialog.tsx': at('town travel', 'Set out').opens('Where to?'),
  'water/FallDialog.tsx': at('trail hazard', 'Frigid water').opens(),
  'welcome/AboutDialog.tsx': at('town campaigns', 'About').opens('About Coldtrail'),
  'welcome/CheckpointsDialog.tsx': at('town campaigns', 'Checkpoints').opens(/^Checkpoints of/),
  'welcome/DeleteDialog.tsx': at('town campaigns', 'Delete').opens(),
  'welcome/NewCampaignDialog.tsx': at('town campaigns', 'New campaign').opens(),
  'welcome/RenameDialog.tsx': at('town campaigns', 'Rename').opens(),
  'welcome/RestoreDialog.tsx': at('town campaigns', choose('Restore a backup')).opens('already has'),
};

/** The screens, their tabs and states, and the second faces of some dialogs. */
export const OTHERS = {
  ...Object.fromEntries(
    ['travel', 'camp', 'rest', 'party', 'gear', 'animals', 'journal', 'hazard'].map((screen) => [
      screen,
      at(`trail ${screen}`),
    ]),
  ),
  plan: at('trail plan', seeing('Read a bad trip')),
  campaigns: at('town campaigns', seeing(/^Open /)),
  'an axebeak': at('trail animals', /Beaky.*’s card/).opens(/Beaky/),
  'a driver': at('trail animals', /Sled.*: .*Brenna/).opens(/Sled/),
  'editing an item': at('town animals', /Idol/, 'Edit').opens(/^Edit /),
  'typed legs': at('town travel', 'Set out', 'Somewhere else…').opens('Type the legs'),
  'an import': at('town party', 'Import', choose('Choose files', MEMBERS_CSV)).opens('Check the import'),
  'an imported table': at(
    'town calendar',
    'Import a table',
    choose('Choose files', '1-3 Elk\n5 Owls'),
    seeing('Back'),
  ).opens('Import a table'),
  'the shop': at('town town', 'Shop', 'Sell', /^Sell .*Idol/, seeing('Empty the basket')),
  'the place': atHome(seeing('Add to this place')),
  'the map': at('town map'),
  'the calendar': at('dated calendar'),
  'the race': at('dated plan', seeing('Read a bad trip')),
  'a way on the map': at(
    'trail map',
    ({ page }) => page.getByRole('application').press('Enter'),
    seeing('Ask Plan'),
  ),
  'a buyer': atHome(/^Name the buyer/).opens(/Tusk/),
  ...Object.fromEntries(Object.keys(PAGES).map((page) => [`house rules: ${page}`, at('town rules', page)])),
  'a ware': at('town rules', 'Gear', 'Add an item').opens(),
  'the reference': at('rested rules', 'Reference'),
  'the handout': at('rested rules', 'Handout'),
  'a rest’s report': at('rested rest'),
  'the alerts': at('trouble travel'),
  'the roll panel': at('roll travel').opens('Nature checks'),
  'an encounter': at('met travel'),
  'a loaded slope': at('slope hazard'),
  'a slide': at('slide hazard'),
  'a rescue': at('rescue hazard', 'Look under the snow'),
  'a hailstorm': at('hail hazard'),
  'the winter challenge': at('winter hazard'),
  'a monster': at('monster hazard'),
  'the players’ view': at('trail players'),
  'the players’ view of a roll': at('roll players'),
  'the players’ view of a scene': at('slide players'),
};
