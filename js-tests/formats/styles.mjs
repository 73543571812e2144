// Ways to write a puzzle, made without the package's own writers.

/** Fills each `c` of `row` with a cell, each `n` with the row's number and each `l` with its letter. */
export const rows = (puzzle, row, empty) =>
  Array.from({ length: 9 }, (_, index) => {
    let cell = 9 * index;
    const marks = { c: () => puzzle[cell++].replace("0", empty), n: () => index + 1, l: () => "ABCDEFGHI"[index] };
    return row.replace(/[cnl]/g, (mark) => marks[mark]());
  });

export const grid = (puzzle, row, empty) => rows(puzzle, row, empty).join("\n");

export const plain = (puzzle) => grid(puzzle, "ccccccccc", ".");

/** With `rule` between the bands, and `edge` above and below if there is one. */
export function ruled(puzzle, row, empty, rule, edge) {
  const all = rows(puzzle, row, empty);
  const inner = [0, 3, 6].map((start) => all.slice(start, start + 3).join("\n")).join(`\n${rule}\n`);
  return edge === undefined ? inner : `${edge}\n${inner}\n${edge}`;
}

/** Nine cells with `delimiter` between them. */
export const delimited = (delimiter) => [..."ccccccccc"].join(delimiter);

export const json = (puzzle, empty) => `[${rows(puzzle, `[${delimited(",")}]`, empty).join(",")}]`;

/** `text` with words after its second, fifth and sixth lines. */
function beside(text, gap) {
  const words = { 1: "Keys", 4: "n  next game", 5: "Time 12:30" };
  return text
    .split("\n")
    .map((line, index) => (words[index] ? line + gap + words[index] : line))
    .join("\n");
}

/** The puzzle in every style that is one puzzle on its own lines, with a name for each. */
export function everyStyle(p) {
  const dotted = p.replaceAll("0", ".");
  const framed = "| c c c | c c c | c c c |";
  const plusRule = "+-------+-------+-------+";
  const boxed = `| ${delimited(" | ")} |`;
  const list = `[${delimited(", ")}]`;
  return [
    ["line", p],
    ["dots", dotted],
    ["stars", p.replaceAll("0", "*")],
    ["dashes", p.replaceAll("0", "-")],
    ["question marks", p.replaceAll("0", "?")],
    ["middle dots", p.replaceAll("0", "·")],
    ["capital X", p.replaceAll("0", "X")],
    ["ellipses", dotted.replaceAll("...", "…")],
    ["quoted", `"${p}"`],
    ["kept as text in a sheet", `="${p}",'17`],
    ["in a sentence", `Try this one: ${p}. It's from 2026.`],
    ["bold", `**${dotted}**`],
    ["numbered", `12. ${p}`],
    ["numbered with a hash", `#12 ${dotted}`],
    ["with a remark", `${dotted} # 35 clues [easy]`],
    ["link with a slug", `https://example.com/sudoku-${p}.html`],
    ["link with escapes", `https://example.com/?q=a%20b&p%3D${p.replaceAll("0", "%2E")}`],
    ["markdown link", `[Monday](https://example.com/#${p})`],
    ["rows on a line", rows(p, "ccccccccc", ".").join(" ")],
    ["rows with slashes", `Puzzle: ${rows(p, "ccccccccc", "0").join("/")}`],
    ["rows in a link", `https://example.com/?p=${rows(p, "ccccccccc", "0").join("+")}`],
    ["rows with dashes", rows(p, "ccccccccc", "0").join("-")],
    ["thirds on a line", rows(p, "ccc ccc ccc", ".").join(" | ")],
    ["81 fields", rows(p, delimited(","), "0").join(",")],
    ["81 fields, some empty", rows(p, delimited(";"), "").join(";")],
    ["81 words", rows(p, delimited(" "), "_").join(" ")],
    ["three bands", `${dotted.slice(0, 27)}\n${dotted.slice(27, 54)}\n${dotted.slice(54)}`],
    ["nine lines", grid(p, "ccccccccc", "0")],
    ["nine lines of dashes", grid(p, "ccccccccc", "-")],
    ["nine lines of x", grid(p, "c c c c c c c c c", "x")],
    ["underscores", ruled(p, "c c c  c c c  c c c", "_", "", undefined)],
    ["double spaced", rows(p, "ccccccccc", ".").join("\n\n")],
    ["indented", grid(p, "\t ccc ccc ccc  ", ".")],
    ["quoted in a mail", grid(p, "> ccc ccc ccc", ".")],
    ["dashes and rules", ruled(p, framed, "-", plusRule, plusRule)],
    ["short rules", ruled(p, "ccc|ccc|ccc", ".", "---+---+---", undefined)],
    ["spaced rules", ruled(p, "c c c | c c c | c c c", "0", "- - - - - - - - - - -", undefined)],
    ["starred corners", ruled(p, " |ccc|ccc|ccc|", ".", " |---+---+---|", " *-----------*")],
    ["exclamation marks", ruled(p, "ccc!ccc!ccc", ".", "---!---!---", undefined)],
    [
      "box drawing",
      ruled(p, "│ c c c │ c c c │ c c c │", "·", "├───────┼───────┼───────┤", "┌───────┬───────┬───────┐"),
    ],
    ["spaces in a frame", ruled(p, framed, " ", plusRule, plusRule)],
    ["spaces in a tight frame", ruled(p, "|ccc|ccc|ccc|", " ", "+---+---+---+", "+---+---+---+")],
    ["spaces in wide boxes", ruled(p, "| c  c  c | c  c  c | c  c  c |", " ", "+---------+", undefined)],
    [
      "a box for each cell",
      rows(p, "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " ").join("\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n"),
    ],
    ["thick bars", grid(p, "|| c | c | c || c | c | c || c | c | c ||", " ")],
    ["markdown table", `| A | B | C | D | E | F | G | H | I |\n|${":-:|".repeat(9)}\n${grid(p, boxed, " ")}`],
    ["markdown rule of nine dashes", `|a|b|c|d|e|f|g|h|i|\n|${"-|".repeat(9)}\n${grid(p, boxed, " ")}`],
    ["lettered rows", `    1 2 3   4 5 6   7 8 9\n${ruled(p, "l | c c c | c c c | c c c |", ".", plusRule, plusRule)}`],
    ["numbered rows", `    A B C   D E F   G H I\n${grid(p, "n | c c c | c c c | c c c | n", ".")}`],
    ["lettered rows and spaces", grid(p, "l | c c c | c c c | c c c |", " ")],
    ["named rows", grid(p, "Row n: ccccccccc", "0")],
    ["rows in a list", grid(p, "n. ccccccccc", "0")],
    ["tabs", grid(p, delimited("\t"), "")],
    ["commas", grid(p, delimited(","), "")],
    ["semicolons", grid(p, delimited(";"), "0")],
    ["quoted fields", grid(p, `"${delimited('","')}"`, "")],
    ["a delimiter at each end of line", grid(p, `${delimited(",")},`, "0")],
    ["a data frame", `,1,2,3,4,5,6,7,8,9\n${grid(p, `n,${delimited(",")}`, "")}`],
    ["floats", grid(p, `${delimited(".0,")}.0`, "0")],
    ["a sheet with a header", `A,B,C,D,E,F,G,H,I\n${grid(p, delimited(","), "")}`],
    ["full width", grid(p, "c　c　c｜c　c　c｜c　c　c", "□").replaceAll("3", "３")],
    ["json", json(p, "0")],
    ["json with null", json(p, "null")],
    ["json, a cell on each line", json(p, "0").replaceAll("[", "[\n").replaceAll(",", ",\n").replaceAll("]", "\n]")],
    ["json of strings", `[${rows(p, `["${delimited('","')}"]`, ".").join("\n,")}]`],
    ["json of rows", `[\n${rows(p, '  "ccccccccc"', ".").join(",\n")}\n]`],
    ["json, flat", `[${rows(p, delimited(","), "0").join(",\n")}]`],
    ["json record", `{"id":7,"puzzle":"${p}","tags":["a","b"],"drills":[1,2,3,4,5,6,7,8,9]}`],
    ["json with line ends in a string", `{"grid":"${rows(p, "ccccccccc", ".").join("\\n")}"}`],
    ["python", `board = [\n${grid(p, `    ${list},  # row n`, "None")}\n]`],
    ["python rows", grid(p, list, "0")],
    ["python tuples", `board = (\n${grid(p, `    (${delimited(", ")}),`, "0")}\n)`],
    ["numpy", `[${rows(p, `[${delimited(" ")}]`, "0").join("\n ")}]`],
    ["numpy array", `array([${rows(p, list, "0").join(",\n       ")}], dtype=int8)`],
    ["java", `int[][] board = new int[][] {\n${grid(p, `  {${delimited(", ")}},`, "0")}\n};`],
    ["c", `int grid[9][9] = {${rows(p, `{${delimited(",")}}`, "0").join(",\n")}};`],
    ["prolog", `problem(1, [${rows(p, list, "_").join(",\n  ")}]).`],
    ["yaml", `grid:\n${grid(p, `  - ${list}`, "0")}`],
    ["rows in tags", `<grid>\n${grid(p, "  <row>ccccccccc</row>", "0")}\n</grid>`],
    ["rows with breaks", `<p>${rows(p, "ccccccccc", ".").join("<br/>")}</p>`],
    ["exponents", grid(p, `${delimited(".00E+00\t")}e0`, "0")],
    ["decimal commas", grid(p, `${delimited(",0;")},0`, "0")],
    ["code fence", `\`\`\`text\n${grid(p, "ccc ccc ccc", ".")}\n\`\`\``],
    ["forum tags", `[code]${grid(p, "ccc ccc ccc", ".")}[/code]`],
    ["minus one", grid(p, delimited(" "), "-1")],
    ["minus one in fields", grid(p, delimited(","), "-1")],
    ["minus one as a float", grid(p, `${delimited(".0\t")}.0`, "-1")],
    ["minus one in json", json(p, "-1")],
    ["minus one on a line", rows(p, delimited(","), "-1").join(",")],
    ["under its size", `9 9\n${grid(p, delimited(" "), "-")}`],
    ["under its size with a cross", `9x9\n${grid(p, "ccccccccc", "0")}`],
    ["under its size in a sheet", `9,9,,,,,,,\n${grid(p, delimited(","), "0")}`],
    ["under its size in json", `{"problem":"9 9\\n${rows(p, delimited(" "), "-").join("\\n")}"}`],
    ["words beside every row", grid(p, "ccc ccc ccc  <- row n of nine", ".")],
    ["words beside some rows", beside(ruled(p, framed, ".", plusRule, plusRule), "   ")],
    ["words beside spaces in a frame", beside(ruled(p, framed, " ", plusRule, plusRule), " ")],
    ["words beside tabs", beside(grid(p, delimited("\t"), "0"), "\t")],
    ["words before a row", `Puzzle:  ${rows(p, delimited(" "), ".").join("\n         ")}`],
    ["xml", `<?xml version="1.0"?>\n<sudoku id="12"><grid>${dotted}</grid></sudoku>`],
  ];
}
