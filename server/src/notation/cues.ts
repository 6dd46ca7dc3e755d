// Tells a chain from the prose and labels around it, and which dialect it is in. All text here is plain text.
import { lineStartAt } from '../text';
import type { Dialect } from './tree';

export const CELL = String.raw`(?<![a-z])(?:r ?\d{1,9} ?c ?\d{1,9}|c\d{1,9}r\d{1,9}|b\dp\d{1,9}|[a-j]{1,3}[1-9]{1,3}(?![a-z\d]))`;
export const ARROW = String.raw`(?:[-=]{1,3}>|={1,3} >|[⇒⟹→⟶∴])`;
export const NOT_EQUAL = String.raw`(?:< ?>|≠|!=|=?/=)`;
const GAP = String.raw`\s{0,12}`;
const WHOLE_LINK = String.raw`[-=~]${GAP}\d[\d|, ]{0,12}[-=~](?![-=]{0,2}>)`;
const STATEMENT = String.raw`\[?${CELL}\]?${GAP}(?:=|${NOT_EQUAL})${GAP}\d{1,9}`;
const LISTED = String.raw`\[?${CELL}(?:\|${CELL}){0,8}\]?`;

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `i${flags}`);

const CELLS = pattern(CELL, 'g');
const HAS_WHOLE_LINK = pattern(WHOLE_LINK);
const LINK_AFTER_CELL = pattern(String.raw`[\])]{0,2}${GAP}\(?${GAP}${WHOLE_LINK}${GAP}(?:[[(]|$)`, 'ym');
const SIGN_AFTER_CELL = pattern(String.raw`${GAP}[-=]${GAP}(?:[[(]|\d*[rb]\d)`, 'y');
const LINK_BEFORE_CELL = pattern(String.raw`[^\s=-]${GAP}${WHOLE_LINK}${GAP}[[(]{0,2}$`);
const HALF_TYPED = pattern(
  String.raw`^\s*(?:\d+[.)]\s*)?(-?\[${CELL}[^\s\]]*\]\s*(?:[-=]\d?)?|\(\d[-=\d|]*\)\s*${CELL}\s*(?:[-=]\s*(?:\([-=\d]*\)?)?)?)\s*$`,
  'd',
);
const LINKED_BRACKETS = pattern(String.raw`[[(][^\s\])]{2,8}[\])]${GAP}${WHOLE_LINK}${GAP}[[(]`);
const FORCING = pattern(String.raw`(?<!${ARROW}${GAP}\[?|,${GAP})${STATEMENT}${GAP}${ARROW}${GAP}(?:${STATEMENT}|$)`, 'm');
const SUDOKUWIKI = pattern(String.raw`[+-] ?\d ?[[{(]${CELL}[^\]})]{0,60}[\]})]${GAP}[+-] ?\d ?[[{(]`);
const FISH = pattern(
  String.raw`(?:(?:finned|sashimi) +){0,2}(?:x[- ]?wing|swordfish|jellyfish)[ :(,]{0,6}(?:(?:on|in|for|digit) {1,3}){0,2}\(?\d(?:'?s)?[ :),]{0,6}(?:in {1,3})?(?:r|c|rows|cols|columns) ?\d[\d, and&]{1,16}[ ,/\\]{0,4}(?:in {1,3})?(?:r|c|rows|cols|columns) ?\d`,
);
const CELL_LIST = pattern(String.raw`(\(\d\) ?:?${GAP})?${LISTED}(?:${GAP},${GAP}${LISTED}){2,2000}`);
const MAKES_A_CLAIM = pattern(String.raw`^\s*(?:${NOT_EQUAL}|=\s*\d)`);
const ENDS_A_LIST = pattern(String.raw`^[\s,]*(?:$|${ARROW})`);
const NAMES_A_SUBSET = /naked|hidden|pair|triple|quad|locked|pointing|claiming|subset|cells|rectangle|\bUR\b/i;

/** Patterns for which the kernel has no rule, and notations that are not read. */
const PATTERNS: [RegExp, string][] = [
  [
    /(?<![A-Za-z])A?UR(?![A-Za-z])|[Uu]nique(?:ness)? ?(?:[Rr]ectangle|[Tt]est|[Ll]oop)|[Aa]voidable [Rr]ectangle/,
    'a unique rectangle',
  ],
  [/(?<![A-Za-z])BUG(?![A-Za-z])|[Bb]ivalue [Uu]niversal [Gg]rave/, 'a BUG (bivalue universal grave)'],
  [/(?<![A-Za-z])(?:A?DP|MUG)(?![A-Za-z])|[Dd]eadly [Pp]attern/, 'a deadly pattern'],
  [/[rcb]\dn\d\{|\{n\d \.\}/, "Berthier's notation"],
  [/Forcing (?:Chain|Net) (?:Verity|Contradiction)/, "HoDoKu's table of implications"],
  [/oddagon|tridagon|exocet/i, 'an oddagon, tridagon or exocet'],
];

export const namedPattern = (text: string): string | undefined => PATTERNS.find(([cue]) => cue.test(text))?.[1];

export interface Opening {
  readonly dialect: Dialect;
  readonly start: number;
}

/** Where the first chain in the text starts. */
export function findOpening(text: string): Opening | undefined {
  if (!/\d/.test(text)) return undefined;
  const at = (dialect: Dialect, match: RegExpExecArray | null): Opening | undefined =>
    match ? { dialect, start: match.index } : undefined;
  const linked = linkedCells(text);
  if (linked && linked.start < 8 && linked.dialect === 'nice-loop') return linked;
  const wiki = /\+ ?\d ?[[{(]/.test(text) ? at('sudokuwiki', SUDOKUWIKI.exec(text)) : undefined;
  const others = [wiki ?? linked, at('forcing', FORCING.exec(text)), at('fish', FISH.exec(text))].filter(
    (found) => found !== undefined,
  );
  return (
    others.sort((a, b) => a.start - b.start)[0] ??
    listOfCells(text) ??
    halfTyped(text) ??
    at('nice-loop', LINKED_BRACKETS.exec(text))
  );
}

function linkedCells(text: string): Opening | undefined {
  const cells: RegExpExecArray[] = [];
  CELLS.lastIndex = 0;
  let next = CELLS.exec(text);
  while (next) {
    const cell = next;
    const end = cell.index + cell[0].length;
    cells.push(cell);
    next = CELLS.exec(text);
    LINK_AFTER_CELL.lastIndex = end;
    const before = text.slice(Math.max(0, cell.index - 40), cell.index);
    SIGN_AFTER_CELL.lastIndex = end;
    const isEurekaNode = SIGN_AFTER_CELL.test(text) && /\(\d[-=\d|]*\) ?$/.test(before);
    const linked =
      LINK_AFTER_CELL.test(text) ||
      isEurekaNode ||
      (next !== null && isLink(before, text.slice(end, next.index))) ||
      LINK_BEFORE_CELL.test(withoutNodeDigits(before));
    if (!linked) continue;
    const dialect = isNiceLoop(text, cell.index, end) ? 'nice-loop' : 'eureka';
    return { dialect, start: startOfChain(text, firstCellOfNode(text, cells, dialect), dialect) };
  }
  return undefined;
}

const withoutNodeDigits = (text: string): string => text.replace(/\(\s*[\d{*][\d\s=\-|,{}*&+]{0,40}\)/g, ' ');

/** Whether what stands between two cells is a link, and not a claim or a sentence. */
function isLink(before: string, gap: string): boolean {
  if (gap.length > 120 || !/[-=~]/.test(gap) || /[>;≠⇒→]|[!/]=/.test(gap)) return false;
  if (HAS_WHOLE_LINK.test(gap) && !/[a-z]{2,}\s+[a-z]{2}/i.test(gap)) return true;
  const rest = withoutNodeDigits(gap).replace(/ALS:?|A?UR|DP|BUG|[NH][PTQ]|\br\d\w*|\d[a-z]\d|\{[^}]*\}|\([^()]*\)/g, '');
  if (/[a-z,.:]/i.test(rest)) return false;
  const listsPlacements = /^\s*=\s*\d\s+$/.test(gap);
  const listsEliminations = /^\s*-\s*\d+\s*$/.test(gap) && /-\s*\d+\s*$/.test(before);
  return !listsPlacements && !listsEliminations;
}

function isNiceLoop(text: string, start: number, end: number): boolean {
  const chain = text.slice(Math.max(0, start - 8), end + 200).split(/=>|->|⇒/)[0];
  if (HAS_WHOLE_LINK.test(withoutNodeDigits(chain))) return !/^[^[]*\(\d[-=\d]*\) ?r\d/i.test(chain.slice(0, 12));
  // An X-Cycle may have its digit in the claim alone.
  if (/\] ?[-=] ?\[.*\] ?[-=] ?\[/.test(chain)) return false;
  return /(?<![\d)] ?)\[$/.test(text.slice(Math.max(0, start - 3), start)) && text[end] === ']';
}

/** The cue may be the last patch of a node such as `[r9c6|r9c4]`. */
function firstCellOfNode(text: string, cells: RegExpExecArray[], dialect: Dialect): number {
  let first = cells.length - 1;
  let surely = first;
  for (; first > 0; first--) {
    const joiner = text.slice(cells[first - 1].index + cells[first - 1][0].length, cells[first].index);
    if (!/^(?:\s*[|,&]\s*|[.+])$/.test(joiner)) break;
    if (joiner.trim() === '|' && surely === first) surely--;
  }
  const opened = dialect === 'eureka' ? /[\d)[(] ?$/ : /(?:[[(:]|ALS) ?$/i;
  return cells[opened.test(text.slice(Math.max(0, cells[first].index - 5), cells[first].index)) ? first : surely].index;
}

const NODE_OPENING = {
  'nice-loop': /[[({]{0,2} ?(?:ALS ?:? ?)?$/i,
  eureka:
    /(?:\(\d\) ?: *)?\[* ?(?:ALS ?:? ?|A?UR|DP)?(?:\([^()]{0,40}\)\*? *|\([\d=-]+|(?<![\w.])(?:\d+[-=]\d+\)|\d+ ?))?[[({]?$/,
};
const LEAD = /(?:(?<![\w/]|(?:chain|step|loop) )\d *[-=~]|(?<![a-z])[-=~](?: *\d(?:,?\d)* *[-=~])?) *$/i;
const BROKEN_NODE = /(?<![^\s:])(?!\(?\w{1,3}\) )[^\s:]*(?:[[\]()]|[rc]\d)[^\s:]* *[-=~][-=~\d ]*$/i;

function startOfChain(text: string, cell: number, dialect: 'nice-loop' | 'eureka'): number {
  const reachBack = (end: number, cue: RegExp): number => {
    const before = text.slice(Math.max(0, end - 80), end);
    return end - (cue.exec(before.slice(lineStartAt(before, before.length)))?.[0].length ?? 0);
  };
  const node = reachBack(cell, NODE_OPENING[dialect]);
  // A mistyped first node is part of the chain, and must not pass for its label.
  const broken = reachBack(node, BROKEN_NODE);
  const start = broken < node ? broken : dialect === 'nice-loop' ? reachBack(node, LEAD) : node;
  return start + (/^ */.exec(text.slice(start, cell))?.[0].length ?? 0);
}

/** Prose lists cells too, so a list counts only if it names its digit, closes, or stands alone. */
function listOfCells(text: string): Opening | undefined {
  const match = text.includes(',') ? CELL_LIST.exec(text) : null;
  if (!match) return undefined;
  const [label, rest] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const cells = match[0].toLowerCase().match(CELLS) ?? [];
  if (NAMES_A_SUBSET.test(label.replace(/remote pair/i, '')) || MAKES_A_CLAIM.test(rest) || /[->]\s*\d*\s*$/.test(label))
    return undefined;
  const standsAlone = /(?:^|[:.)])\s*$/.test(label) && ENDS_A_LIST.test(rest);
  const isChain = match[1] !== undefined || (cells.length >= 4 && (cells[0] === cells.at(-1) || standsAlone));
  return isChain ? { dialect: 'cells', start: match.index } : undefined;
}

function halfTyped(text: string): Opening | undefined {
  const match = text.length < 200 ? HALF_TYPED.exec(text) : null;
  const start = match?.indices?.[1]?.[0];
  return start === undefined ? undefined : { dialect: text[start] === '(' ? 'eureka' : 'nice-loop', start };
}

const STATES_A_FACT = pattern(
  String.raw`\[?${CELL}(?:${GAP}[,|&]${GAP}${CELL}){0,80}\]?${GAP}${NOT_EQUAL}${GAP}[({]?\d` +
    String.raw`|(?<=(?:${ARROW}|[:;,])${GAP}|^\s{0,12})-${GAP}\(?\d{1,9}\)?${GAP}${CELL}` +
    String.raw`|(?:eliminates|removes)${GAP}\d${GAP}(?:from|in)${GAP}${CELL}` +
    String.raw`|(?<=${ARROW}${GAP})${CELL}${GAP}=${GAP}\d`,
);

/** Where prose states an elimination, or a placement after an arrow. */
export const findStatedFact = (text: string): number | undefined => STATES_A_FACT.exec(text)?.index;
