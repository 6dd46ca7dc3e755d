// The figures of docs/measurements.md: from a keystroke to its hover and its diagnostics, over the real protocol.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { getLanguageService } from 'vscode-json-languageservice';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { DIAGNOSTICS_DELAY_MS } from '../../server/src/protocol';
import { lineRange, startServer } from '../support/server';
import { fileOfChains, longWorkedSolution } from './shared/files';
import { median, rounded, scratchFolder, timedNode } from './shared/timing';

const [WARM_UP, TIMED] = [100, 100];
const pathOf = scratchFolder();
const capabilities = {
  textDocument: { hover: { contentFormat: ['markdown'] }, publishDiagnostics: { relatedInformation: true } },
};

const chainLines = (text) =>
  text.split('\n').flatMap((line, index) => (/^\d+\. /.test(line) ? [{ index, link: line.search(/[-=]\d[-=]/) + 1, line }] : []));

/** A link's digit is mistyped, and with the next keystroke put right, in one chain after another. */
function keystroke(lines, count) {
  const { index, link, line } = lines[((count >> 1) * 7919) % lines.length];
  const text = count % 2 === 0 ? String(((Number(line[link]) + Math.floor(count / 2 / lines.length)) % 9) + 1) : line[link];
  return { range: lineRange(index, link, link + 1), text };
}

async function typing(name, text) {
  const server = await startServer({ capabilities });
  const [uri, lines] = ['untitled:bench', chainLines(text)];
  const opening = performance.now();
  await server.open(uri, text);
  const opened = performance.now() - opening;
  const [hovers, diagnostics, floors] = [[], [], []];
  for (let count = 0; count < 2 * (WARM_UP + TIMED); count++) {
    const change = keystroke(lines, count);
    const start = performance.now();
    const published = server.change(uri, change);
    // A hover would do the checking during the delay, so the two are timed on different keystrokes.
    const isHover = count % 4 < 2;
    if (isHover && !(await server.ask('textDocument/hover', uri, { position: change.range.start }))) throw new Error('No hover.');
    if (isHover) hovers.push(performance.now() - start);
    await published;
    if (!isHover) diagnostics.push(performance.now() - start - DIAGNOSTICS_DELAY_MS);
    const asked = performance.now();
    await server.ask('textDocument/hover', 'untitled:not-open', { position: change.range.start });
    floors.push(performance.now() - asked);
  }
  await server.stop();
  const warm = (times) => rounded(median(times.slice(WARM_UP)));
  return {
    file: name,
    KB: Math.round(text.length / 1024),
    'open ms': Math.round(opened),
    'hover ms': warm(hovers),
    'diagnostics ms': warm(diagnostics),
    'JSON ms': await jsonMs(text.length),
    'empty request ms': warm(floors),
  };
}

/** The JSON service is called directly, with no protocol in between. */
async function jsonMs(size) {
  const service = getLanguageService({});
  const properties = { id: { type: 'number' }, cell: { type: 'string' }, digits: { type: 'array', items: { type: 'number' } } };
  const schema = { type: 'array', items: { type: 'object', properties, required: ['id'] } };
  const items = [];
  for (let length = 0; length < size; length += items.at(-1).length + 2)
    items.push(JSON.stringify({ id: items.length, cell: 'r1c5', digits: [1, 3, 8] }));
  const times = [];
  for (let count = 0; count < 60; count++) {
    const start = performance.now();
    const document = TextDocument.create('file:///a.json', 'json', count, `[${items.join(',\n')}]`);
    await service.doValidation(document, service.parseJSONDocument(document), {}, schema);
    times.push(performance.now() - start);
  }
  return rounded(median(times.slice(30)));
}

async function heapWhileTyping(text) {
  writeFileSync(pathOf('probe.cjs'), "process.on('message', () => { gc(); process.send(process.memoryUsage().heapUsed); });");
  const server = await startServer({
    capabilities,
    command: ['--expose-gc', '--require', pathOf('probe.cjs'), 'dist/nloop.js', 'lsp', '--stdio'],
    stdio: ['ipc'],
  });
  const [uri, lines, heaps] = ['untitled:bench', chainLines(text), {}];
  await server.open(uri, text);
  for (let count = 0; count < 10_000; count++) {
    const change = keystroke(lines, count);
    const published = server.change(uri, change);
    await server.ask('textDocument/hover', uri, { position: change.range.start });
    if (count % 20 === 19) await published;
    if (count % 2000 !== 1999) continue;
    server.child.send('heap');
    heaps[`${count + 1} edits`] = rounded((await once(server.child, 'message'))[0] / 2 ** 20, 1);
  }
  await server.stop();
  return heaps;
}

function commandLine(files) {
  const ms = (runs, ...args) => median(Array.from({ length: runs }, () => timedNode(...args).ms));
  const bare = ms(21, '-e', '0');
  const rows = files.map(([count, text]) => {
    writeFileSync(pathOf('a.nloop'), text);
    const time = ms(count > 100 ? 3 : 21, 'dist/nloop.js', 'check', pathOf('a.nloop'));
    return {
      chains: count,
      ms: Math.round(time),
      'times a bare node': rounded(time / bare, 1),
      'chains a second': Math.round((count / time) * 1000),
    };
  });
  console.log(`nloop check; a bare node takes ${Math.round(bare)} ms`);
  console.table(rows);
}

async function main() {
  const files = [10, 100, 1000, 10_000].map((count) => [count, fileOfChains(count)]);
  const rows = [];
  for (const [count, text] of files) rows.push(await typing(`${count} chains`, text));
  rows.push(await typing('100 steps', longWorkedSolution(100)));
  console.table(rows);
  commandLine([[1, fileOfChains(1)], ...files, [40_000, fileOfChains(40_000)]]);
  console.log("The server's heap in MB");
  console.table({ '1000 chains': await heapWhileTyping(files[2][1]), '10000 chains': await heapWhileTyping(files[3][1]) });
}

void main();
