import { previewOf } from '../../src/views/imports/preview';

export function filesOf(...contents) {
  return contents.map(
    (content, index) =>
      new File([typeof content === 'string' ? content : JSON.stringify(content)], `file ${index + 1}`),
  );
}

/** The command that takes all that a preview offers. `change` is merged into each arrival. */
export function commandFor({ characters, lists, carriers, purses }, { replace = true, ...change } = {}) {
  return {
    type: 'importParty',
    arrivals: characters.map((character) => ({
      ...character,
      gear: character.member ? [] : character.gear,
      ...change,
    })),
    deliveries: lists,
    carriers: carriers
      .filter(({ kind }) => kind)
      .map((one) => ({ ...one, name: one.hasOwnName ? one.name : undefined })),
    purses: purses.filter(({ usual }) => usual).map(({ coins }) => coins),
    replace,
  };
}

export async function bringIn(party, contents, change) {
  return party.do(commandFor(await previewOf(party.c, party.g, filesOf(...contents)), change));
}
