export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16le-bom' | 'utf-16be' | 'utf-16be-bom' | 'windows-1252';

const BOM = '\ufeff';
const SAMPLE_BYTES = 4096;
/** Bytes 128 to 159, where Windows-1252 differs from Latin-1. Some versions of Node decode it as Latin-1. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Undefined for binary data. A byte order mark is part of the encoding, not of the text. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } | undefined {
  const encoding = markedEncoding(bytes) ?? unmarkedUtf16(bytes) ?? 'utf-8';
  const text = decodeStrictly(bytes, encoding.replace('-bom', ''));
  if (text !== undefined) return isText(text) ? { text, encoding } : undefined;
  if (encoding.startsWith('utf-16')) return undefined;
  const windows = decodeWindows1252(encoding === 'utf-8-bom' ? bytes.subarray(3) : bytes);
  return isText(windows) ? { text: windows, encoding: 'windows-1252' } : undefined;
}

/** Undefined if the encoding lacks one of the text's characters. */
export function encodeText(text: string, encoding: Encoding): Uint8Array | undefined {
  if (encoding === 'windows-1252') return encodeWindows1252(text);
  if (/\p{Surrogate}/u.test(text)) return undefined;
  const marked = encoding.endsWith('-bom') ? BOM + text : text;
  if (encoding.startsWith('utf-8')) return new TextEncoder().encode(marked);
  const view = new DataView(new ArrayBuffer(2 * marked.length));
  const isLittleEndian = encoding.startsWith('utf-16le');
  for (let index = 0; index < marked.length; index++) view.setUint16(2 * index, marked.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}

function markedEncoding([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le-bom';
  if (first === 0xfe && second === 0xff) return 'utf-16be-bom';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8-bom' : undefined;
}

/** Digits and Latin letters leave every other byte zero. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  const [even, odd] = zeros;
  if (Math.max(even, odd) * 8 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, label: string): string | undefined {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text has no NUL, and hardly any control character other than spacing, an escape or DOS's closing Ctrl-Z. */
function isText(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  // eslint-disable-next-line no-control-regex -- these are what is being counted
  const controls = sample.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return !text.includes('\0') && controls * 50 <= sample.length;
}

function decodeWindows1252(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let offset = 0; offset < bytes.length; offset += SAMPLE_BYTES) {
    const latin1: string = Reflect.apply(String.fromCharCode, undefined, bytes.subarray(offset, offset + SAMPLE_BYTES));
    pieces.push(latin1.replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]));
  }
  return pieces.join('');
}

function encodeWindows1252(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isLatin1 = code < 0x80 || (code >= 0xa0 && code <= 0xff);
    const extra = isLatin1 ? 0 : WINDOWS_EXTRAS.indexOf(text[index]);
    if (extra < 0) return undefined;
    bytes[index] = isLatin1 ? code : 0x80 + extra;
  }
  return bytes;
}
