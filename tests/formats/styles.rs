//! Ways to write a puzzle, made without the crate's own writers.

/// Fills each `c` of `row` with a cell and each `n` with the row's number. `empty` is the mark for an empty cell.
pub fn rows(puzzle: &str, row: &str, empty: &str) -> Vec<String> {
    let fill = |number: usize| {
        let mut cells = puzzle[9 * number..].chars();
        let place = |mark| match mark {
            'c' => cells.next().unwrap().to_string().replace('0', empty),
            'n' => (number + 1).to_string(),
            'l' => char::from(b'A' + number as u8).to_string(),
            other => other.to_string(),
        };
        row.chars().map(place).collect()
    };
    (0..9).map(fill).collect()
}

pub fn grid(puzzle: &str, row: &str, empty: &str) -> String {
    rows(puzzle, row, empty).join("\n")
}

/// With `rule` between the bands, and above and below unless `edge` is `None`.
pub fn ruled(puzzle: &str, row: &str, empty: &str, rule: &str, edge: Option<&str>) -> String {
    let bands: Vec<String> = rows(puzzle, row, empty).chunks(3).map(|band| band.join("\n")).collect();
    let inner = bands.join(&format!("\n{rule}\n"));
    edge.map_or(inner.clone(), |edge| format!("{edge}\n{inner}\n{edge}"))
}

/// Nine cells with `delimiter` between them.
pub fn delimited(delimiter: &str) -> String {
    ["c"; 9].join(delimiter)
}

pub fn json(puzzle: &str, empty: &str) -> String {
    format!("[{}]", rows(puzzle, &format!("[{}]", delimited(",")), empty).join(","))
}

/// `text` with words after its second, fifth and sixth lines.
fn beside(text: String, gap: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for (index, words) in [(1, "Keys"), (4, "n  next game"), (5, "Time 12:30")] {
        lines[index] += &format!("{gap}{words}");
    }
    lines.join("\n")
}

/// `puzzle` in every style that is one puzzle on its own lines, with a name for each.
pub fn every_style(puzzle: &str) -> Vec<(&'static str, String)> {
    let p = puzzle;
    let dotted = p.replace('0', ".");
    let framed = "| c c c | c c c | c c c |";
    let plus_rule = "+-------+-------+-------+";
    let boxed = format!("| {} |", delimited(" | "));
    let list = format!("[{}]", delimited(", "));
    vec![
        ("line", p.to_owned()),
        ("dots", dotted.clone()),
        ("stars", p.replace('0', "*")),
        ("dashes", p.replace('0', "-")),
        ("question marks", p.replace('0', "?")),
        ("middle dots", p.replace('0', "·")),
        ("capital X", p.replace('0', "X")),
        ("ellipses", dotted.replace("...", "…")),
        ("quoted", format!("\"{p}\"")),
        ("kept as text in a sheet", format!("=\"{p}\",'17")),
        ("in a sentence", format!("Try this one: {p}. It's from 2026.")),
        ("bold", format!("**{dotted}**")),
        ("numbered", format!("12. {p}")),
        ("numbered with a hash", format!("#12 {dotted}")),
        ("with a remark", format!("{dotted} # 35 clues [easy]")),
        ("link with a slug", format!("https://example.com/sudoku-{p}.html")),
        ("link with escapes", format!("https://example.com/?q=a%20b&p%3D{}", p.replace('0', "%2E"))),
        ("markdown link", format!("[Monday](https://example.com/#{p})")),
        ("rows on a line", rows(p, "ccccccccc", ".").join(" ")),
        ("rows with slashes", format!("Puzzle: {}", rows(p, "ccccccccc", "0").join("/"))),
        ("rows in a link", format!("https://example.com/?p={}", rows(p, "ccccccccc", "0").join("+"))),
        ("rows with dashes", rows(p, "ccccccccc", "0").join("-")),
        ("thirds on a line", rows(p, "ccc ccc ccc", ".").join(" | ")),
        ("81 fields", rows(p, &delimited(","), "0").join(",")),
        ("81 fields, some empty", rows(p, &delimited(";"), "").join(";")),
        ("81 words", rows(p, &delimited(" "), "_").join(" ")),
        ("three bands", format!("{}\n{}\n{}", &dotted[..27], &dotted[27..54], &dotted[54..])),
        ("nine lines", grid(p, "ccccccccc", "0")),
        ("nine lines of dashes", grid(p, "ccccccccc", "-")),
        ("nine lines of x", grid(p, "c c c c c c c c c", "x")),
        ("underscores", ruled(p, "c c c  c c c  c c c", "_", "", None)),
        ("double spaced", rows(p, "ccccccccc", ".").join("\n\n")),
        ("indented", grid(p, "\t ccc ccc ccc  ", ".")),
        ("quoted in a mail", grid(p, "> ccc ccc ccc", ".")),
        ("dashes and rules", ruled(p, framed, "-", plus_rule, Some(plus_rule))),
        ("short rules", ruled(p, "ccc|ccc|ccc", ".", "---+---+---", None)),
        ("spaced rules", ruled(p, "c c c | c c c | c c c", "0", "- - - - - - - - - - -", None)),
        ("starred corners", ruled(p, " |ccc|ccc|ccc|", ".", " |---+---+---|", Some(" *-----------*"))),
        ("exclamation marks", ruled(p, "ccc!ccc!ccc", ".", "---!---!---", None)),
        (
            "box drawing",
            ruled(p, "│ c c c │ c c c │ c c c │", "·", "├───────┼───────┼───────┤", Some("┌───────┬───────┬───────┐")),
        ),
        ("spaces in a frame", ruled(p, framed, " ", plus_rule, Some(plus_rule))),
        ("spaces in a tight frame", ruled(p, "|ccc|ccc|ccc|", " ", "+---+---+---+", Some("+---+---+---+"))),
        ("spaces in wide boxes", ruled(p, "| c  c  c | c  c  c | c  c  c |", " ", "+---------+", None)),
        (
            "a box for each cell",
            rows(p, "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " ").join("\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n"),
        ),
        ("thick bars", grid(p, "|| c | c | c || c | c | c || c | c | c ||", " ")),
        (
            "markdown table",
            format!("| A | B | C | D | E | F | G | H | I |\n|{}\n{}", ":-:|".repeat(9), grid(p, &boxed, " ")),
        ),
        ("markdown rule of nine dashes", format!("|a|b|c|d|e|f|g|h|i|\n|{}\n{}", "-|".repeat(9), grid(p, &boxed, " "))),
        (
            "lettered rows",
            format!(
                "    1 2 3   4 5 6   7 8 9\n{}",
                ruled(p, "l | c c c | c c c | c c c |", ".", plus_rule, Some(plus_rule))
            ),
        ),
        ("numbered rows", format!("    A B C   D E F   G H I\n{}", grid(p, "n | c c c | c c c | c c c | n", "."))),
        ("lettered rows and spaces", grid(p, "l | c c c | c c c | c c c |", " ")),
        ("named rows", grid(p, "Row n: ccccccccc", "0")),
        ("rows in a list", grid(p, "n. ccccccccc", "0")),
        ("tabs", grid(p, &delimited("\t"), "")),
        ("commas", grid(p, &delimited(","), "")),
        ("semicolons", grid(p, &delimited(";"), "0")),
        ("quoted fields", grid(p, &format!("\"{}\"", delimited("\",\"")), "")),
        ("a delimiter at each end of line", grid(p, &(delimited(",") + ","), "0")),
        ("a data frame", format!(",1,2,3,4,5,6,7,8,9\n{}", grid(p, &format!("n,{}", delimited(",")), ""))),
        ("floats", grid(p, &(delimited(".0,") + ".0"), "0")),
        ("a sheet with a header", format!("A,B,C,D,E,F,G,H,I\n{}", grid(p, &delimited(","), ""))),
        ("full width", grid(p, "c　c　c｜c　c　c｜c　c　c", "□").replace('3', "３")),
        ("json", json(p, "0")),
        ("json with null", json(p, "null")),
        ("json, a cell on each line", json(p, "0").replace('[', "[\n").replace(',', ",\n").replace(']', "\n]")),
        ("json of strings", format!("[{}]", rows(p, &format!("[\"{}\"]", delimited("\",\"")), ".").join("\n,"))),
        ("json of rows", format!("[\n{}\n]", rows(p, "  \"ccccccccc\"", ".").join(",\n"))),
        ("json, flat", format!("[{}]", rows(p, &delimited(","), "0").join(",\n"))),
        (
            "json record",
            format!("{{\"id\":7,\"puzzle\":\"{p}\",\"tags\":[\"a\",\"b\"],\"drills\":[1,2,3,4,5,6,7,8,9]}}"),
        ),
        ("json with line ends in a string", format!("{{\"grid\":\"{}\"}}", rows(p, "ccccccccc", ".").join("\\n"))),
        ("python", format!("board = [\n{}\n]", grid(p, &format!("    {list},  # row n"), "None"))),
        ("python rows", grid(p, &list, "0")),
        ("python tuples", format!("board = (\n{}\n)", grid(p, &format!("    ({}),", delimited(", ")), "0"))),
        ("numpy", format!("[{}]", rows(p, &format!("[{}]", delimited(" ")), "0").join("\n "))),
        ("numpy array", format!("array([{}], dtype=int8)", rows(p, &list, "0").join(",\n       "))),
        (
            "java",
            format!("int[][] board = new int[][] {{\n{}\n}};", grid(p, &format!("  {{{}}},", delimited(", ")), "0")),
        ),
        ("c", format!("int grid[9][9] = {{{}}};", rows(p, &format!("{{{}}}", delimited(",")), "0").join(",\n"))),
        ("prolog", format!("problem(1, [{}]).", rows(p, &list, "_").join(",\n  "))),
        ("yaml", format!("grid:\n{}", grid(p, &format!("  - {list}"), "0"))),
        ("rows in tags", format!("<grid>\n{}\n</grid>", grid(p, "  <row>ccccccccc</row>", "0"))),
        ("rows with breaks", format!("<p>{}</p>", rows(p, "ccccccccc", ".").join("<br/>"))),
        ("exponents", grid(p, &(delimited(".00E+00\t") + "e0"), "0")),
        ("decimal commas", grid(p, &(delimited(",0;") + ",0"), "0")),
        ("code fence", format!("```text\n{}\n```", grid(p, "ccc ccc ccc", "."))),
        ("forum tags", format!("[code]{}[/code]", grid(p, "ccc ccc ccc", "."))),
        ("minus one", grid(p, &delimited(" "), "-1")),
        ("minus one in fields", grid(p, &delimited(","), "-1")),
        ("minus one as a float", grid(p, &(delimited(".0\t") + ".0"), "-1")),
        ("minus one in json", json(p, "-1")),
        ("minus one on a line", rows(p, &delimited(","), "-1").join(",")),
        ("under its size", format!("9 9\n{}", grid(p, &delimited(" "), "-"))),
        ("under its size with a cross", format!("9x9\n{}", grid(p, "ccccccccc", "0"))),
        ("under its size in a sheet", format!("9,9,,,,,,,\n{}", grid(p, &delimited(","), "0"))),
        ("under its size in json", format!("{{\"problem\":\"9 9\\n{}\"}}", rows(p, &delimited(" "), "-").join("\\n"))),
        ("words beside every row", grid(p, "ccc ccc ccc  <- row n of nine", ".")),
        ("words beside some rows", beside(ruled(p, framed, ".", plus_rule, Some(plus_rule)), "   ")),
        ("words beside spaces in a frame", beside(ruled(p, framed, " ", plus_rule, Some(plus_rule)), " ")),
        ("words beside tabs", beside(grid(p, &delimited("\t"), "0"), "\t")),
        ("words before a row", format!("Puzzle:  {}", rows(p, &delimited(" "), ".").join("\n         "))),
        ("xml", format!("<?xml version=\"1.0\"?>\n<sudoku id=\"12\"><grid>{dotted}</grid></sudoku>")),
    ]
}
