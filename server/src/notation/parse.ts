// Reads one block: its label, its chain, its claims and whatever is left over. It always returns, and knows no grid.
import { LIMITS, thousands } from '../limits';
import { type Problem, problem } from '../problem';
import { shifted, type Span } from '../text';
import { isKrakenHeading } from './continuation';
import { ARROW, CELL, findOpening, findStatedFact, namedPattern, type Opening, pattern } from './cues';
import { parse } from './generated/parser.js';
import { plainText } from './plain-text';
import type { Notation } from './print-claims';
import type { Body, Dialect, Ending, Parsed, Statement } from './tree';

/** One chain as it stands in the text. Spans count from the start of its block. */
export interface Written {
  /** The chain with its claims. */
  readonly span: Span;
  /** The chain alone. */
  readonly chainSpan: Span;
  /** Absent where nothing could be read. */
  readonly body?: Body;
  readonly ending: Ending;
  readonly problems: readonly Problem[];
  readonly label: string;
  /** A pattern without a rule that the chain or the words around it name. */
  readonly pattern?: string;
  /** It marks candidates to remember with `*` or `^`. */
  readonly starred: boolean;
}

/** The notation in which to write a claim or a replacement for this chain. */
export const notationOf = ({ body }: Written): Notation => (body?.dialect === 'eureka' ? 'eureka' : 'nice-loop');

const START_RULES = {
  'nice-loop': 'NiceLoop',
  eureka: 'Eureka',
  sudokuwiki: 'SudokuWiki',
  forcing: 'Forcing',
  cells: 'CellList',
  fish: 'Fish',
} as const satisfies Record<Dialect, string>;

const MOST_CHAINS_IN_BLOCK = 50;
const HAS_CELL = pattern(CELL);
const LEADING_ARROW = pattern(String.raw`^${ARROW}\s*`);
const GARBLED_FACT = /\S{0,20} ?(?:<>|≠) ?\d|-\s?\d+\s?r\d+c\d/i;
const NO_ENDING = (end: number): Ending => ({ groups: [], end });

/** Usually one chain; more where a line holds several. */
export function parseBlock(block: string): Written[] {
  if (block.length > LIMITS.chainText) return [overLimit(block, `is longer than ${thousands(LIMITS.chainText)} characters`)];
  const plain = plainText(block);
  if (deepestNesting(plain) > LIMITS.nesting) return [overLimit(block, `has more than ${LIMITS.nesting} brackets open at once`)];
  const found: Written[] = [];
  let from = 0;
  let opening = krakenOpening(plain) ?? findOpening(plain);
  if (!opening) return [wordedStep(plain)];
  while (opening) {
    if (found.length === MOST_CHAINS_IN_BLOCK)
      return [overLimit(block, `shares its line with more than ${MOST_CHAINS_IN_BLOCK} others`)];
    const written = parseAt(plain, opening, plain.slice(from, opening.start));
    from = written.span.end;
    const rest = plain.slice(from);
    const following = rest.length < 5 ? undefined : findOpening(rest);
    const junk = junkAfter(written, plain.slice(0, from), rest) ?? brokenJoint(written, rest, following);
    const next = junk ? undefined : following;
    const words = rest.slice(0, next?.start);
    const leftOver = junk ?? unreadWords(written, words);
    found.push({
      ...written,
      span: junk ? { start: written.span.start, end: plain.trimEnd().length } : written.span,
      problems: leftOver ? [...written.problems, { ...leftOver, span: shifted(leftOver.span, from) }] : written.problems,
      pattern: namedPattern(`${written.label} ${plain.slice(written.span.start, from)} ${words}`),
    });
    opening = next && { dialect: next.dialect, start: from + next.start };
  }
  return found;
}

function parseAt(plain: string, { dialect, start }: Opening, label: string): Written {
  try {
    const { body, span, ending } = parse(' '.repeat(start) + plain.slice(start), { startRule: START_RULES[dialect] }) as Parsed;
    const starred = /[*^]/.test(plain.slice(span.start, span.end));
    return { span: { start: span.start, end: ending.end }, chainSpan: span, body, ending, problems: [], label, starred };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const span = { start, end: plain.trimEnd().length };
    return {
      ...unread(
        span,
        problem('syntax', span, 'This looks like a chain, but its first node cannot be read. Write a cell such as r1c5.'),
      ),
      label,
    };
  }
}

/** The facts that a text states from `start` on, as in `@assume r4c1<>7`. */
export function parseFacts(text: string, start = 0): { claims: readonly Statement[]; end: number } {
  const plain = plainText(text.slice(0, LIMITS.chainText));
  return parse(' '.repeat(start) + plain.slice(start), { startRule: 'Facts' }) as { claims: Statement[]; end: number };
}

export function statedFacts(text: string): readonly Statement[] {
  const start = findStatedFact(plainText(text.slice(0, LIMITS.chainText)));
  return start === undefined ? [] : parseFacts(text, start).claims;
}

const unread = (span: Span, ...problems: Problem[]): Written => ({
  span,
  chainSpan: span,
  ending: NO_ENDING(span.end),
  problems,
  label: '',
  starred: false,
});

function overLimit(block: string, excess: string): Written {
  const firstLine = { start: 0, end: /^[^\r\n]{0,80}/.exec(block)?.[0].length ?? 0 };
  return unread(
    { start: 0, end: block.length },
    problem(
      'limit',
      firstLine,
      `This ${findOpening(plainText(block.slice(0, 2000))) ? 'chain' : 'line'} ${excess}, so it was not checked.`,
    ),
  );
}

function deepestNesting(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const bracket of text.match(/[[\]()]/g) ?? []) {
    depth = bracket === '[' || bracket === '(' ? depth + 1 : Math.max(0, depth - 1);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** A kraken starts with its first branch, even if that is a single node. */
function krakenOpening(plain: string): Opening | undefined {
  const firstBreak = plain.search(/[\r\n]/);
  if (firstBreak < 0) return undefined;
  const firstLine = plain.slice(0, firstBreak);
  const hasHeading = isKrakenHeading(firstLine);
  if (!hasHeading && !/^[ \t]*\|/m.test(plain)) return undefined;
  const from = hasHeading ? firstBreak : 0;
  const start = from + plain.slice(from).search(/\S/);
  const opening = findOpening(plain.slice(start));
  const onFirstBranch = opening !== undefined && !/[\r\n]/.test(plain.slice(start, start + opening.start));
  return { dialect: opening?.dialect ?? 'eureka', start: onFirstBranch ? start + opening.start : start };
}

/** "UR 46 in r12c34 => r1c3<>4": no links, only a pattern's name and its result. */
function wordedStep(plain: string): Written {
  const span = { start: Math.max(0, plain.search(/\S/)), end: plain.trimEnd().length };
  const claims = statedFacts(plain.split(/[\r\n]/, 1)[0]);
  const written = unread(span, problem('syntax', span, 'This looks like a chain, but has no link that can be read.'));
  return {
    ...written,
    ending: { groups: claims.length > 0 ? [{ claims, span }] : [], end: span.end },
    pattern: namedPattern(plain),
  };
}

const spanOfWords = (text: string, start = text.search(/\S/)): Span => ({
  start,
  end: start + (/^[^\r\n]*\S/.exec(text.slice(start))?.[0].length ?? 0),
});

/** Text that carries on the chain or its claim, and cannot be read as either. */
function junkAfter(written: Written, chain: string, rest: string): Problem | undefined {
  const start = rest.search(/[^\s,.]/);
  if (start < 0 || !written.body) return undefined;
  const text = rest.slice(start);
  const span = spanOfWords(rest, start);
  const hasClaim = written.ending.groups.length > 0;
  const arrow = LEADING_ARROW.exec(text);
  if (arrow) {
    const claim = text.slice(arrow[0].length);
    const isRemark = /^\(?[a-z]{3}/i.test(claim) && !HAS_CELL.test(claim);
    return isRemark ? undefined : problem('syntax', span, 'Expected a claim after the arrow, such as r1c5<>3 or r3c3=7.');
  }
  const isRemark = /^(?:[-(;:!?"']\s*)*(?:[a-z]{2}|[a-z]\b|$)/i.test(text) && !/^[-(\s]*(?:r\d|ALS)/i.test(text);
  const touches = start === 0 && /^[a-z]/i.test(text);
  const interrupts = !hasClaim && /[-=~]$/.test(chain) && HAS_CELL.test(text.slice(0, 40)) && /[-=~]/.test(text.slice(0, 60));
  if (isRemark && !touches && !interrupts) return undefined;
  if (hasClaim) {
    const carriesOn =
      start === 0
        ? /^[\w<=]/.test(text)
        : /^[-+[(]?\s*\d*\s*r\d/i.test(text) && !findOpening(text) && findStatedFact(text) === undefined;
    return carriesOn
      ? problem('syntax', span, 'This part of the claim cannot be read. Write each fact like r1c5<>3 or r3c3=7.')
      : undefined;
  }
  if (!/^[-=~[\](){}|<>\w]/.test(text) || /^\s*\.\s/.test(rest)) return undefined;
  const first = { start, end: start + 1 };
  if (/^[\])}]/.test(text)) {
    const removal = { title: `Remove the stray ${text[0]}`, edits: [{ ...shifted(first, written.span.end), text: '' }] };
    return problem('syntax', first, `This ${text[0]} closes nothing.`, { suggestions: [removal] });
  }
  const link =
    written.body.dialect === 'nice-loop'
      ? 'a link such as =8= or -8-'
      : written.body.dialect === 'eureka'
        ? 'a link, = or -'
        : 'another step';
  return problem('syntax', span, `Expected ${link}, or => and a claim. The chain is read only up to here.`);
}

/** Two chains on a line have a claim, a word or a stop between them. With none, they are one chain with a garbled link. */
function brokenJoint(written: Written, rest: string, next: Opening | undefined): Problem | undefined {
  if (!next || written.ending.groups.length > 0 || /[a-z]{2}|[,;.:\r\n]/i.test(rest.slice(0, next.start))) return undefined;
  return problem('syntax', spanOfWords(rest), 'Expected a link here. The chain is read only up to this point.');
}

/** Words after a chain are free, unless they state a fact that a reader would take for checked. */
function unreadWords(written: Written, words: string): Problem | undefined {
  const start = words.length > 5 ? (findStatedFact(words) ?? GARBLED_FACT.exec(words)?.index) : undefined;
  if (start === undefined) return undefined;
  const advice = written.ending.groups.length > 0 ? 'Add it to the claim' : 'Put => before it';
  return problem(
    'syntax',
    spanOfWords(words, start),
    `This fact stands among words, where it is not checked. ${advice}, or turn it into a comment with #.`,
    {
      severity: 'warning',
    },
  );
}
