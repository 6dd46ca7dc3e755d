// The `nloop` command. Each subcommand is loaded only when it runs, to keep the start quick.
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../../package.json';
import { PICTURE_THEMES } from '../board/themes';
import { EXIT, printable, UsageError, writeJson } from './output';
import { addSearchCommands } from './search/commands';

const JSON_HELP = 'print only JSON';

function commands(wantsJson: boolean): Command {
  const program = new Command('nloop').description('Checks Sudoku chains link by link.').version(version).exitOverride();
  if (wantsJson) program.configureOutput({ writeErr: () => undefined });
  else program.showHelpAfterError('Run nloop --help for the commands and their options.');

  program
    .command('check')
    .description('check .nloop files, or all of those in a folder')
    .argument('<paths...>')
    .option('--json', JSON_HELP)
    .option('--strict', 'also fail on chains that could not be checked')
    .action(async (paths, options) => (await import('./check')).check(paths, options));
  program
    .command('grid')
    .description('show the candidates of each puzzle in a file')
    .argument('<puzzle>', 'a puzzle file, the puzzle itself, or - for standard input')
    .option('--json', JSON_HELP)
    .action(async (puzzle, options) => (await import('./grid')).grid(puzzle, options));
  program
    .command('convert')
    .description('translate the chains of a file')
    .argument('<file>')
    .addOption(new Option('--to <notation>', 'the notation to write').choices(['nice-loop', 'eureka']).makeOptionMandatory())
    .option('--write', 'replace the file')
    .action(async (file, options) => (await import('./rewrite')).convert(file, options));
  program
    .command('format')
    .description('give the chains of a file one spelling')
    .argument('<file>')
    .option('--write', 'replace the file')
    .action(async (file, options) => (await import('./rewrite')).format(file, options));
  addSearchCommands(program);
  program
    .command('svg')
    .description('draw a chain on its board')
    .argument('<file>', 'a .nloop file, or - for standard input')
    .option('--chain <n>', 'which chain of the file (default: the first)')
    .option('--link <n>', 'draw the chain as far as this link, with its sentence')
    .addOption(new Option('--theme <theme>', 'the colours').choices(PICTURE_THEMES).default('light'))
    .action(async (file, options) => (await import('./svg')).svg(file, options));
  program
    .command('lsp')
    .description('run the language server')
    .option('--stdio', 'speak over standard input and output (the only way)')
    .option('--clientProcessId <id>', 'end when this process does')
    .action(async () => (await import('../lsp/stdio')).serveOverStdio());
  return program;
}

async function main(): Promise<void> {
  const wantsJson = process.argv.includes('--json');
  try {
    await commands(wantsJson).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    if (!(error instanceof CommanderError || error instanceof UsageError)) throw error;
    process.exitCode = EXIT.badUsage;
    if (wantsJson)
      writeJson({
        error: { code: error instanceof UsageError ? error.code : 'usage', message: error.message.replace(/^error: /, '') },
      });
    else if (error instanceof UsageError) process.stderr.write(`nloop: ${printable(error.message)}\n`);
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

void main();
