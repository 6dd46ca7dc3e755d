// When the next line belongs to the chain above it. All text here is plain text.
import { ARROW, CELL, findOpening, NOT_EQUAL, pattern } from './cues';
import type { Dialect } from './tree';

const FACT = String.raw`(?:[[(]?${CELL}[^=<>≠!]{0,80}(?:${NOT_EQUAL}|=\s*\d|is )|[-+]?\s*\(?\d+\)?\s*${CELL})`;
const INTRODUCING_WORD = String.raw`(?:implies|therefore|so|thus|hence)\b[,:]?`;
const FINISH = String.raw`\(?(?:stte|ste|lclste|btte)\b`;

const STARTS_WITH_ARROW = pattern(String.raw`^[,;]?\s*(?:${ARROW}|${FINISH}\)?\.?$)`);
const STARTS_WITH_WORDED_CLAIM = pattern(String.raw`^${INTRODUCING_WORD}\s*${FACT}`);
const STARTS_WITH_FACT = pattern(`^${FACT}`);
const AWAITS_CLAIM = pattern(String.raw`(?:${ARROW}|\b${INTRODUCING_WORD})$`);
const HAS_CLAIM = pattern(String.raw`${ARROW}|${NOT_EQUAL}|\b${INTRODUCING_WORD}`);
const STARTS_WITH_NODE = pattern(String.raw`^[[({\s]{0,4}(?:ALS|\d*\s*${CELL}|(?<=\(\s?)[\d{*])`);
const LONE_NODE = pattern(String.raw`^(?:\([^()]*\)|\d+)\s*${CELL}\*?$`);
const PREMISE = pattern(String.raw`^(?:(?:case )?\w[.):]\s*)?(?:if )?\[?(${CELL})\]?\s*(=|${NOT_EQUAL})\s*(\d)`);
const ROW_OF_FACTS = pattern(String.raw`^(?:[ ()]{0,12}${CELL}(?:,${CELL}){0,8}(?:=|<>)\d){2,500}\)*$`);
const CELLS = pattern(CELL, 'g');

const startsWithBars = (line: string): boolean => /^\|/.test(line);
const isOnlyBars = (line: string): boolean => /^[|\s]+$/.test(line);

export const isKrakenHeading = (line: string): boolean => /kraken/i.test(line) && !findOpening(line);

/** HoDoKu prints a forcing chain as a heading with the claim, and then rows of facts that hold only under a supposition. */
export const isRowOfFacts = (line: string): boolean => ROW_OF_FACTS.test(line);

/** A kraken may open with a heading, or with a branch that is one node and so shows no link. */
export function opensKraken(line: string, next: string): boolean {
  const isBranch = (text: string): boolean => LONE_NODE.test(text.replace(/^[|\s]+/, '')) || findOpening(text) !== undefined;
  if (isKrakenHeading(line)) return isBranch(next);
  return LONE_NODE.test(line.replace(/^[|\s]+/, '')) && startsWithBars(next);
}

/** The chain so far, as far as the next line needs to know it. Lines are trimmed. */
export interface SoFar {
  readonly dialect: Dialect | undefined;
  /** From the start of the chain. */
  readonly firstLine: string;
  readonly lastLine: string;
  readonly hasClaim: boolean;
  readonly underKrakenHeading: boolean;
}

/** In a forcing chain every arrow looks like a claim's, unless its steps use `->` and its claim `=>`. */
export const statesClaim = (line: string, dialect: Dialect | undefined): boolean =>
  dialect === 'forcing' ? /^(?:therefore|so|thus|hence|=+>|⇒)|(?:->|→).*(?:=>|⇒)/i.test(line) : HAS_CLAIM.test(line);

/** A claim follows its chain even past a blank line. */
export const isFollowingClaim = (soFar: SoFar, line: string): boolean =>
  STARTS_WITH_ARROW.test(line) || (!soFar.hasClaim && STARTS_WITH_WORDED_CLAIM.test(line));

export function continues(soFar: SoFar, line: string): boolean {
  const { dialect, lastLine } = soFar;
  if (isFollowingClaim(soFar, line)) return true;
  if (AWAITS_CLAIM.test(lastLine.slice(-20)))
    return STARTS_WITH_FACT.test(line) && (dialect === 'forcing' || !isLinkedChain(line));
  if (soFar.hasClaim) return /[,;]$/.test(lastLine) && STARTS_WITH_FACT.test(line) && !isLinkedChain(line);
  if (startsWithBars(line)) return isOnlyBars(line) || STARTS_WITH_NODE.test(line.replace(/^[|\s]+/, ''));
  if (lastLine.endsWith('|') || soFar.underKrakenHeading) {
    if (STARTS_WITH_NODE.test(line.replace(/^(?:case )?\w[.):]\s*/i, '')) || findOpening(line)?.start === 0) return true;
  }
  if (dialect === 'forcing') return isAnotherCase(soFar.firstLine, line);
  if (dialect === 'nice-loop') return continuesNiceLoop(soFar, line);
  if (dialect === 'sudokuwiki') return /^[+-] ?\d ?[[{(]/.test(line) && !returnsToStart(soFar);
  if (dialect === 'cells') return lastLine.endsWith(',') && STARTS_WITH_NODE.test(line);
  return dialect !== 'fish' && continuesEureka(soFar, line);
}

/** The cases of one forcing chain start from one cell, or from one digit. */
function isAnotherCase(firstLine: string, line: string): boolean {
  const [first, other] = [firstLine, line].map((each) => PREMISE.exec(each.toLowerCase())?.slice(1));
  if (!first || !other || first.join() === other.join() || isLinkedChain(line)) return false;
  return (first[0] === other[0] || first[2] === other[2]) && (findOpening(line) !== undefined || /\d$/.test(line));
}

const isLinkedChain = (line: string): boolean => (findOpening(line)?.dialect ?? 'forcing') !== 'forcing';

function returnsToStart({ firstLine, lastLine }: SoFar): boolean {
  const [first, last] = [firstLine.toLowerCase().match(CELLS), lastLine.toLowerCase().match(CELLS)];
  return first !== null && last !== null && (firstLine !== lastLine || first.length > 2) && first[0] === last.at(-1);
}

function continuesNiceLoop(soFar: SoFar, line: string): boolean {
  const end = soFar.lastLine.slice(-30);
  if (/^[\])]*\s*\(?\s*[-=~]\s*\d[\d|, ]*[-=~]/.test(line) && !/[-=~]\s*\d*$/.test(end)) return true;
  // `…-[r1c5]=` and `…~1~` end a chain; `…-4-` waits for its node.
  if (/[-=]\s*\d[\d|, ]*[-=]$/.test(end))
    return STARTS_WITH_NODE.test(line) && !(/^[-=\d]/.test(soFar.firstLine) && returnsToStart(soFar));
  if (/^[-=\d]/.test(soFar.firstLine) && (returnsToStart(soFar) || /^\d/.test(soFar.firstLine))) return false;
  if (/[-=~]\s*\d$/.test(end)) return /^[-=~]\s*[[(r]/i.test(line);
  return /[-=~]$/.test(end) ? /^\d\s*[-=~]/.test(line) && !/\d\s*~$/.test(end) : end.endsWith('(') && /^[-=~]/.test(line);
}

function continuesEureka({ firstLine, lastLine }: SoFar, line: string): boolean {
  if (/[-=]$/.test(lastLine)) return STARTS_WITH_NODE.test(line) || /^loop\b/i.test(line);
  if (!/^[-=]/.test(line) || /(?:loop|[.;])$/i.test(lastLine)) return false;
  const rest = line.slice(1).trimStart();
  // Signs alternate, so a dash after a weak link, or under another bullet, starts a new item of a list.
  const isBullet = line.startsWith('- ') && firstLine.startsWith('- ');
  return !isBullet && (STARTS_WITH_NODE.test(rest) || /^loop\b/i.test(rest));
}
