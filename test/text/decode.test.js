import { expect, it } from 'vitest';
import { textIn } from '../../src/text/decode';

const TEXT = 'Item,Owner\nThieves’ tools,Éowa\nRope,Bjørn\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a byte-order mark', `\uFEFF${TEXT}`],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
  ['what is inside a code fence', `\`\`\`csv\n${TEXT}\`\`\`\n`],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16, big end first', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
])('reads %s', async (_, bytes) => expect((await textIn(new Blob([bytes]))).text).toBe(TEXT));

it.each(['utf8', 'latin1'])('keeps the one accent at the end of a long text in %s', async (encoding) => {
  const text = `${'The party went on to the end of the road and then rested. '.repeat(9000)}Éowa`;
  expect((await textIn(new Blob([Buffer.from(text, encoding)]))).text.slice(-4)).toBe('Éowa');
});

it('gives nothing for a picture', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex');
  expect(await textIn(new Blob([png]))).toBeNull();
});
