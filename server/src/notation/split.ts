// Sorts the lines of a .nloop file into directives, grids, chains and prose. It parses none of them.
import { pastedGridEnd } from '../formats/pasted-grid';
import { LIMITS, thousands } from '../limits';
import { Memo } from '../memo';
import type { Span } from '../text';
import { continues, isFollowingClaim, isKrakenHeading, isRowOfFacts, opensKraken, type SoFar, statesClaim } from './continuation';
import { findOpening, findStatedFact, namedPattern, type Opening } from './cues';
import { plainText } from './plain-text';

export interface Block extends Span {
  /** Prose is kept only where it states a fact. `limit` is the point past which the file was not read. */
  readonly kind: 'directive' | 'grid' | 'chain' | 'prose' | 'limit';
  readonly text: string;
}

interface Line {
  readonly kind: 'blank' | 'comment' | 'directive' | 'text';
  /** Plain and trimmed. */
  readonly plain: string;
  readonly opening?: Opening;
  readonly statesFact?: boolean;
  /** The chain that this line would be on its own. */
  readonly alone?: SoFar;
}

/** Lines are read only when they are reached, so a file past a limit costs no more than one at it. */
type Lines = (index: number) => Line | undefined;

/** What is remembered of a file's lines between edits. */
export class LineMemo extends Memo<Line> {}

export function splitBlocks(text: string, memo = new LineMemo()): Block[] {
  const { texts, starts, cutAt } = cutIntoLines(text);
  memo.endPass();
  const read: Line[] = [];
  const lines: Lines = (index) => (index < texts.length ? (read[index] ??= memo.get(texts[index], readLine)) : undefined);
  const blocks: Block[] = [];
  for (let index = 0; index < texts.length;) {
    const found = blockAt(texts, lines, index);
    const end = found?.end ?? index + 1;
    if (found) {
      const span = { start: starts[index], end: starts[end - 1] + texts[end - 1].length };
      if (blocks.length === LIMITS.blocks)
        return [...blocks, { kind: 'limit', ...span, text: `${thousands(LIMITS.blocks)} chains and directives` }];
      blocks.push({
        kind: found.kind,
        start: span.start,
        end: span.end,
        text: end === index + 1 ? texts[index] : text.slice(span.start, span.end),
      });
    }
    index = end;
  }
  if (cutAt !== undefined) blocks.push({ kind: 'limit', start: cutAt, end: cutAt, text: `${thousands(LIMITS.lines)} lines` });
  return blocks;
}

function cutIntoLines(text: string): { texts: string[]; starts: number[]; cutAt?: number } {
  const texts = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n', LIMITS.lines);
  const starts: number[] = [];
  let start = 0;
  for (const line of texts) {
    starts.push(start);
    start += line.length;
    start += text[start] === '\r' && text[start + 1] === '\n' ? 2 : 1;
  }
  return { texts, starts, cutAt: start < text.length ? start : undefined };
}

const BLANK: Line = { kind: 'blank', plain: '' };
const COMMENT: Line = { kind: 'comment', plain: '' };

function readLine(text: string): Line {
  const start = text.trimStart()[0];
  if (start === undefined) return BLANK;
  if (start === '#') return COMMENT;
  if (start === '@') return { kind: 'directive', plain: '' };
  const plain = plainText(text.slice(0, LIMITS.chainText)).trim();
  if (plain === '') return BLANK;
  const opening = findOpening(plain);
  if (!opening) return { kind: 'text', plain, statesFact: findStatedFact(plain) !== undefined };
  // A bullet stays with the line, so that the next bullet is not taken for a weak link.
  const chain = plain.startsWith('- ') && opening.dialect === 'eureka' ? plain : plain.slice(opening.start);
  const underKrakenHeading = /kraken/i.test(plain.slice(0, opening.start));
  const alone = {
    dialect: opening.dialect,
    firstLine: chain,
    lastLine: chain,
    hasClaim: statesClaim(chain, opening.dialect),
    underKrakenHeading,
  };
  return { kind: 'text', plain, opening, alone };
}

function blockAt(texts: readonly string[], lines: Lines, index: number): { kind: Block['kind']; end: number } | undefined {
  const line = lines(index);
  if (line?.kind === 'directive') return { kind: 'directive', end: index + 1 };
  if (line?.kind !== 'text') return undefined;
  if (texts[index].length > LIMITS.chainText) return { kind: 'chain', end: index + 1 };
  // A grid's marks can look like letter cells and links, but never like a claim.
  const gridEnd = line.alone?.hasClaim && line.plain.length < 160 ? undefined : pastedGridEnd(texts, index);
  if (gridEnd !== undefined) return { kind: 'grid', end: gridEnd };
  if (line.alone) return { kind: 'chain', end: chainEnd(lines, index, line.alone) };
  if (opensKraken(line.plain, lines(index + 1)?.plain ?? '')) {
    const underKrakenHeading = isKrakenHeading(line.plain);
    return {
      kind: 'chain',
      end: chainEnd(lines, index, { dialect: undefined, firstLine: '', lastLine: '', hasClaim: false, underKrakenHeading }),
    };
  }
  if (!line.statesFact) return undefined;
  if (!namedPattern(line.plain)) return { kind: 'prose', end: index + 1 };
  let end = index + 1;
  while (isRowOfFacts(lines(end)?.plain ?? '')) end++;
  return { kind: 'chain', end };
}

function chainEnd(lines: Lines, first: number, soFar: SoFar): number {
  let end = first + 1;
  let afterBlank = false;
  for (let index = end, line = lines(index); line && line.kind !== 'directive'; line = lines(++index)) {
    const { kind, plain, opening } = line;
    if (kind === 'blank') afterBlank = true;
    if (kind !== 'text') continue;
    if (!(afterBlank ? isFollowingClaim(soFar, plain) : continues(soFar, plain))) break;
    const dialect = soFar.dialect ?? opening?.dialect;
    soFar = { ...soFar, dialect, lastLine: plain, hasClaim: soFar.hasClaim || statesClaim(plain, dialect) };
    end = index + 1;
    afterBlank = false;
  }
  return end;
}
