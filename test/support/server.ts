// A language client for tests and benchmarks. It talks to the built `nloop lsp --stdio`, as an editor would.
import { spawn } from 'node:child_process';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver-protocol/node';

export async function startServer({
  capabilities = {},
  command = ['dist/nloop.js', 'lsp', '--stdio'],
  settings = undefined,
  stdio = [],
} = {}) {
  const child = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit', ...stdio] });
  const connection = createProtocolConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  /** What the server has asked of the client. */
  const requests = [];
  const waiting = new Map();
  const versions = new Map();
  connection.onRequest(async (method, params) => {
    requests.push({ method, params });
    return method === 'workspace/configuration' ? [await settings] : null;
  });
  connection.onNotification('textDocument/publishDiagnostics', (published) => {
    const { version, resolve } = waiting.get(published.uri) ?? {};
    if (version === undefined || version === published.version) resolve?.(published.diagnostics);
  });
  connection.listen();
  const { capabilities: offers } = await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
  await connection.sendNotification('initialized', {});

  const nextDiagnostics = (uri, version = undefined) => new Promise((resolve) => waiting.set(uri, { version, resolve }));
  return {
    child,
    connection,
    offers,
    requests,
    nextDiagnostics,
    /** This and `change` give the diagnostics of the version that they send. */
    open(uri, text, languageId = 'nloop') {
      versions.set(uri, 1);
      connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
      return nextDiagnostics(uri, 1);
    },
    change(uri, change) {
      const version = versions.get(uri) + 1;
      versions.set(uri, version);
      connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [change] });
      return nextDiagnostics(uri, version);
    },
    close: (uri) => connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
    ask: (method, uri, params = {}, ...token) => connection.sendRequest(method, { textDocument: { uri }, ...params }, ...token),
    async stop() {
      const exited = new Promise((resolve) => child.once('exit', resolve));
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      const code = await exited;
      connection.dispose();
      return code;
    },
  };
}

export const lineRange = (line, start, end = start) => ({ start: { line, character: start }, end: { line, character: end } });
