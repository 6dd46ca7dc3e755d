// One block of a .nloop file, with a start rule for each dialect. server/src/notation/tree.ts types the result.
//
// Closers are optional and an unreadable node is a node without a place, so a fault never makes the parser backtrack.
// The text comes with comments and labels blanked and with dashes and spaces made plain.

{{
  function cellsOf(rows, columns) {
    const cells = [];
    for (const row of rows) for (const column of columns) cells.push((row - 1) * 9 + column - 1);
    return cells;
  }
  const boxCell = (box, position) =>
    (Math.floor((box - 1) / 3) * 3 + Math.floor((position - 1) / 3)) * 9 + ((box - 1) % 3) * 3 + ((position - 1) % 3);
  // Rows run A to I, or A to H and J.
  const letterRow = (letter) => Math.min(parseInt(letter, 36) - 9, 9);
  const CLOSERS = { '[': ']', '(': ')', '{': '}' };
}}

{
  function here() {
    const { start, end } = range();
    return { start, end };
  }
  const place = (patches) => ({
    cells: patches.length === 1 && patches[0].cells.length === 1 ? patches[0].cells : [...new Set(patches.flatMap((patch) => patch.cells))],
    lettered: patches.some((patch) => patch.lettered),
    span: here(),
  });
  const lacking = (bracket, at = range().end) => ({ bracket, at });
  const statement = (where, { digits, span }, holds) => ({ place: where, digits, digitSpan: span, holds, span: here() });
  const parsed = (body) => ({ body, span: here() });
}

// Start rules

NiceLoop   = _ chain:LoopLines    ending:Ending { return { ...chain, ending }; }
Eureka     = _ chain:EurekaLines  ending:Ending { return { ...chain, ending }; }
SudokuWiki = _ chain:WikiLines    ending:Ending { return { ...chain, ending }; }
Forcing    = _ chain:ForcingLines ending:Ending { return { ...chain, ending }; }
CellList   = _ chain:ListedCells  ending:Ending { return { ...chain, ending }; }
Fish       = _ chain:NamedFish    ending:Ending { return { ...chain, ending }; }

// The facts of @assume and @exercise, and those that prose states.
Facts = _ claims:Claims? end:Offset Rest { return { claims: claims ?? [], end }; }

// Cells

Place = patches:Patch|1.., Joiner| { return place(patches); }

PlaceInBrackets = [[({] _ @Place _ [\])}]

Joiner = (Blank ("|" !"|" / [,&+]) _ / ".") !(Patch _ NotEqual)

Patch
  = "r"i Blank rows:Digit+ Blank "c"i Blank columns:Digit+ !"0" { return { cells: cellsOf(rows, columns) }; }
  / "c"i columns:Digit+ "r"i rows:Digit+ !"0" { return { cells: cellsOf(rows, columns) }; }
  / "b"i box:Digit "p"i positions:Digit+ !"0" { return { cells: positions.map((position) => boxCell(box, position)) }; }
  / letters:[a-j]i|1..3| columns:Digit+ ![a-z0]i { return { cells: cellsOf(letters.map(letterRow), columns), lettered: true }; }

Digit = digit:[1-9] { return Number(digit); }

Sign = !Arrow !NotEqual sign:[-=~] { return { strong: sign === '=', span: here() }; }

// What separates the branches of a kraken or the cases of a forcing chain.
NextLine = (Blank ([\r\n] / "|"))+ Blank BranchLabel?
BranchLabel = ("case"i Blank)? ([0-9] / [a-z]i) [.):] Blank
FirstBars = ("|" _)*

// Nice Loop notation

LoopLines = FirstBars lines:LoopLine|1.., NextLine &(LoopLead? _ PlacedLoopNode)| { return parsed({ dialect: 'nice-loop', lines }); }

LoopLine
  = lead:(@LoopLead _)? first:LoopNode steps:LoopStep* trail:(_ @LoopLink)? loop:LoopWord?
    { return { lead: lead ?? undefined, first, steps, trail: trail ?? undefined, loop: loop !== null }; }

LoopLead
  = LoopLink
  / digit:Digit _ sign:Sign { return { signs: [sign], digits: [digit], span: here() }; }

LoopStep
  = _ link:LoopLink _ node:(PlacedLoopNode / &{ return link.signs.length === 2; } @UnreadableLoopNode) { return { link, node }; }

LoopLink
  = opening:Sign digits:(_ @LinkDigits)? otherDigits:(_ "|" _ @LinkDigits)? closing:(_ @Sign)?
    { return { signs: closing ? [opening, closing] : [opening], digits: digits ?? [], otherDigits: otherDigits ?? undefined, span: here() }; }

LinkDigits = Digit|1.., (_ "," _)?|

LoopNode = PlacedLoopNode / UnreadableLoopNode

PlacedLoopNode = node:(RoundNode / SquareNode) Pencilmarks? branches:LoopBranch* { return Object.assign(node, { branches }); }

// The `{138}` of `r9c38 {138}` only repeats the grid.
Pencilmarks = Blank "{" LinkDigits "}" / "(" LinkDigits ")"

SquareNode
  = opener:("[" _)? node:(RoundNode / BareNode) closer:(_ "]")? !(&{ return opener && !closer; } Blank [a-z0-9|,]i [^\]\-=~\r\n]* "]")
    {
      const missing = opener && !closer ? lacking(']') : closer && !opener ? lacking('[', offset()) : node.missing;
      return { place: node.place, markedAsSet: node.markedAsSet, missing, span: here() };
    }

RoundNode
  = opener:[({] _ node:BareNode closer:(_ [)}])? { return { ...node, missing: closer ? undefined : lacking(CLOSERS[opener]), span: here() }; }

BareNode
  = mark:SetMark? place:Place { return { place, markedAsSet: mark !== null }; }
  / SetMark place:PlaceInBrackets { return { place, markedAsSet: true }; }

UnreadableLoopNode = span:Unreadable branches:LoopBranch* { return { markedAsSet: false, span, branches }; }

Unreadable = ("[" [^[\]\r\n]* "]" / Garbled / WordsBeforeSign) { return here(); }

Garbled = !Introducer !LoopWord piece:$("(" [^()\r\n]* ")" / "[" [^[\]\r\n]* "]" / [^ \t\r\n\-=~,;.)\]|])+ &{ return /[\d[(]/.test(piece); } "]"?

WordsBeforeSign = !Introducer !LoopWord [a-z]i+ (" " [a-z0-9]i+)|0..3| &(Blank Sign)

LoopBranch = _ @OpenedBranch

OpenedBranch
  = "(" &(_ Sign) steps:LoopStep* dangling:(_ @LoopLink)? closer:(_ ")")?
    { return { steps, dangling: dangling ?? undefined, missing: closer ? undefined : lacking(')'), span: here() }; }

LoopWord = Blank [,;(]? Blank ("continuous"i Blank)? ("loop"i / "ring"i / "cycle"i) ![a-z]i ")"? { return here(); }

// Eureka

EurekaLines = FirstBars lines:EurekaLine|1.., NextLine &(DigitPrefix / PlacedEurekaNode / "[")| { return parsed({ dialect: 'eureka', lines }); }

EurekaLine
  = digit:DigitPrefix? first:EurekaItem rest:(_ @EurekaSign _ @EurekaItem)* hanging:(_ @EurekaSign)? loop:LoopWord?
    {
      const signs = rest.map(([sign]) => sign).concat(hanging ?? []);
      return { digit: digit ?? undefined, items: [first, ...rest.map(([, item]) => item)], signs, loop: loop ?? undefined };
    }

// Some posters double the signs between nodes.
EurekaSign = sign:Sign (again:Sign &{ return again.strong === sign.strong; })? { return { ...sign, span: here() }; }

DigitPrefix = "(" _ @Digit _ ")" _ (":" _ / &("[" _ Place _ Sign))

EurekaItem = PlacedEurekaNode / EurekaNest / span:UnreadableEurekaNode { return { parts: [], signs: [], span }; }

EurekaNest
  = SetMark? "[" _ nested:EurekaLine closer:(_ "]")? { return { nested, missing: closer ? undefined : lacking(']'), span: here() }; }

PlacedEurekaNode
  = (SetMark / SubsetMark)? digits:NodeDigits? _ SetMark? place:(Place / PlaceInBrackets) Stars after:(&{ return !digits; } @(DigitsInBrackets / DigitsInBraces))?
    { return { parts: [], signs: [], ...(digits ?? after), place, span: here() }; }

SetMark = "ALS"i Blank ":"? Blank

// Naked or hidden, and pair, triple or quad.
SubsetMark = [nh]i [ptq]i

NodeDigits
  = DigitsInBrackets
  / "(" _ digits:Parts { return { ...digits, missing: lacking(')') }; }
  / digits:Parts _ ")" { return { ...digits, missing: lacking('(', offset()) }; }
  / part:Part { return { parts: [part], signs: [] }; }

DigitsInBrackets = "(" _ @Parts _ ")" Stars

// `r7c3{n7, n8}` is `(7=8)r7c3`.
DigitsInBraces
  = "{" _ "n"i? first:OneNodeDigit comma:Comma "n"i? second:OneNodeDigit _ "}" { return { parts: [first, second], signs: [comma] }; }
OneNodeDigit = digit:Digit { return { digits: [digit], bystanders: [], span: here() }; }
Comma = [, ]+ { return { strong: true, span: here() }; }

Parts = first:Part rest:(_ @Sign _ @Part)* { return { parts: [first, ...rest.map(([, part]) => part)], signs: rest.map(([sign]) => sign) }; }

Part
  = SubsetMark? pieces:PartPiece|1.., Blank ([|,&+'] Blank)?|
    { return { digits: pieces.filter((piece) => !Array.isArray(piece)), bystanders: pieces.filter(Array.isArray).flat(), span: here() }; }

PartPiece = Stars @Digit Stars / "{" _ @LinkDigits _ "}" / "[" @LinkDigits "]"

Stars = [*^]*

UnreadableEurekaNode = (Garbled / WordsBeforeSign) { return here(); }

// SudokuWiki

WikiLines = FirstBars lines:(WikiTerm|1.., _|)|1.., Blank "|" _ FirstBars| { return parsed({ dialect: 'sudokuwiki', lines }); }

WikiTerm = sign:[+-] Blank digits:OneDigit Blank [[({] _ where:Place _ [\])}] { return statement(where, digits, sign === '+'); }

OneDigit = digit:Digit { return { digits: [digit], span: here() }; }

// Forcing chains. Once `->` has joined the steps, a `=>` brings the claim.

ForcingLines = FirstBars lines:ForcingLine|1.., NextLine / Blank ";" _ &(ForcingStep _ Arrow)| { return parsed({ dialect: 'forcing', lines }); }

ForcingLine
  = first:ForcingStep &(_ ThinArrow) rest:((_ ThinArrow _ / Blank ([,&] / "and"i) Blank) @ForcingStep)+ { return [first, ...rest]; }
  / ForcingStep|1.., _ Arrow _|

ForcingStep = ("if"i _)? @CellFirstClaim

// A list of cells

ListedCells
  = digit:("(" _ @Digit _ ")" _ ":"? _)? places:ListedPlace|2.., _ "," _ !(Patch _ NotEqual)|
    { return parsed({ dialect: 'cells', digit: digit ?? undefined, places }); }

ListedPlace = "[" _ @Place _ "]" / patches:Patch|1.., "|"| { return place(patches); }

// A fish by name

NamedFish
  = (("finned"i / "sashimi"i) _)* size:FishName FishFiller digit:OneDigit "'"? "s"? FishFiller base:FishLines FishFiller cover:FishLines
    fins:(Blank "f"i @Patch)*
    {
      return parsed({
        dialect: 'fish', size, digit: digit.digits[0],
        lines: [base, cover], fins: fins.flatMap((fin) => fin.cells),
      });
    }

FishName = "x"i [- ]? "wing"i { return 2; } / "swordfish"i { return 3; } / "jellyfish"i { return 4; }

FishFiller = ([ \t:(),/\\] / ("on"i / "in"i / "for"i / "and"i / "digit"i) ![a-z]i)*

FishLines
  = kind:("rows"i / "r"i / "columns"i / "cols"i / "c"i) Blank numbers:Digit|1.., (Blank ([,&] / "and"i) Blank)?|
    { return { rows: kind[0].toLowerCase() === 'r', numbers, span: here() }; }

// Claims

Ending
  = remark:(Gap @Remark)? first:(Gap @FirstGroup)? further:(Gap @FurtherGroup)* finish:(Gap Introducer? Gap @Finish)? end:Offset Rest
    { return { groups: first ? [first, ...further] : further, finish: finish ?? undefined, remark: remark ?? undefined, end }; }

// Words between a chain and the arrow of its claim, such as its name.
Remark = !FirstGroup !Finish (RemarkWords / "(" RemarkWords ")") &(Gap &Arrow FirstGroup) { return here(); }
RemarkWords = ([a-z]i|2..20| ![0-9] / [a-z]i "-" [a-z]i|2..20|)|1..8, [ -]|

FirstGroup
  = (Introducer _ / &PlainElimination) claims:Claims { return { claims, span: here() }; }
  / "(" _ &PlainElimination claims:Claims _ ")" { return { claims, span: here() }; }

// What can only be a claim needs no arrow.
PlainElimination = ClaimPlace _ NotEqual / ("-" / Removes) Blank LeadingDigits Blank Within? Patch

FurtherGroup = Introducer _ claims:Claims { return { claims, span: here() }; }

Gap = ([ \t\r\n,.] / ";" &(_ (Introducer / Finish / "(" Finish)))*

Introducer = (Arrow / [;:] / IntroducingWord [,:!.]?)|1..4, _|

IntroducingWord
  = ("implies"i / "implying"i / "therefore"i / "so"i / "thus"i / "hence"i / "which"i / "means"i / "gives"i / "giving"i / "that"i / "then"i / "contradiction"i / "and"i / "leaving"i) ![a-z]i

Arrow = ThinArrow / "="|1..3| " "? ">" / [⇒⟹∴]
ThinArrow = "-"|1..3| ">" / [→⟶]
NotEqual = "<" Blank ">" / "≠" / "!=" / "=/=" / "/=" / "#"

Claims = Claim|1.., _ ([,;&] _)? ("and"i _)?|

Claim = CellFirstClaim / DigitFirstClaim

CellFirstClaim
  = where:ClaimPlace _ (NotEqual / IsNot) _ digits:ClaimDigits { return statement(where, digits, false); }
  / where:ClaimPlace _ (!Arrow "=" / "is"i) _ digits:ClaimDigits !(_ Sign _ [[(]) { return statement(where, digits, true); }

DigitFirstClaim
  = ([-~] / NotEqual / Removes / "no"i) _ digits:LeadingDigits _ Within? where:TrailingPlace { return statement(where, digits, false); }
  / plus:"+"? _ digits:LeadingDigits Blank where:TrailingPlace !(Blank Sign Blank ([[(] / Patch))
    { return { ...statement(where, digits, true), unsigned: !plus }; }

IsNot = ("is not"i / "isn't"i / "can"i ("not"i / " not"i / "'t"i) " be"i / "not"i) (" a"i "n"i?)?
Removes = ("eliminat"i / "remov"i) ("es"i / "e"i / "ing"i) (" the"i)?
Within = ("from"i / "in"i / "@") _

ClaimPlace = patches:ClaimPatch|1.., PatchSeparator| { return place(patches.flat()); }

// In `-7 r4c4, r5c7=3` the second cell starts a claim of its own.
TrailingPlace = patches:ClaimPatch|1.., PatchSeparator !(Patch _ (NotEqual / !Arrow "="))| { return place(patches.flat()); }

ClaimPatch = patch:Patch { return [patch]; } / [[(] _ @Patch|1.., PatchSeparator| _ [\])]

PatchSeparator = [.+] / Blank ([,|&/] _)? ("and"i _)?

ClaimDigits = digits:(BracketedDigits / Digit|1.., (Blank [|,/&] Blank !(Digit+ Blank Patch))?| ) ![0-9] { return { digits, span: here() }; }

LeadingDigits = digits:(BracketedDigits / Digit|1.., [|,]?|) { return { digits, span: here() }; }

BracketedDigits = [({] _ @Digit|1.., Blank ([|,] Blank)?| _ [)}]

Finish = "(" @FinishWord ")" / FinishWord

FinishWord
  = ("stte"i / "ste"i) ![a-z]i { return { routine: 'singles', span: here() }; }
  / ("lclste"i / "lcls"i / "btte"i / "bte"i) ![a-z]i { return { routine: 'basics', span: here() }; }

Offset = "" { return offset(); }
Rest = $.*
Blank = [ \t]*
_ = [ \t\r\n]*
