// Generates the parser, then bundles the command and the extension into dist/.
import fs from 'node:fs';
import { bundle, FOR_BROWSER, FOR_NODE } from './lib/bundle.mjs';
import { ROOT, runNode, toolScript } from './lib/project.mjs';

const GRAMMAR = 'grammar/nloop.peggy';
const PARSER = 'server/src/notation/generated/parser.js';

const BUNDLES = [
  { entry: 'server/src/cli/main.ts', outfile: 'dist/nloop.js', ...FOR_NODE, banner: { js: '#!/usr/bin/env node' } },
  { entry: 'server/src/lsp/worker.ts', outfile: 'dist/web/server.js', ...FOR_BROWSER, format: 'iife' },
  { entry: 'client/src/desktop.ts', outfile: 'dist/extension.js', ...FOR_NODE },
  { entry: 'client/src/web.ts', outfile: 'dist/web/extension.js', ...FOR_BROWSER, format: 'cjs' },
];

const style = process.argv.includes('--debug') ? { sourcemap: 'inline' } : { minify: true };

process.chdir(ROOT);
if (fs.existsSync(GRAMMAR)) runNode(toolScript('peggy'), '--format', 'es', '--dts', '--allowed-start-rules', '*', '--output', PARSER, GRAMMAR);
await Promise.all(BUNDLES.filter(({ entry }) => fs.existsSync(entry)).map((options) => bundle({ ...options, ...style })));
