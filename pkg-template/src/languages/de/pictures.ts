// The German words of pictures.
import { entry } from "../../explain/terms.js";
import type { PictureWords } from "../en/pictures.js";
import { und } from "./words.js";

const mit = (others: string[]): string => (others.length > 0 ? ` mit ${und(others)}` : "");

const absent = (name: string, plainName: string, mark: string, relation: string) => (hasMarks: boolean) =>
  hasMarks
    ? entry(name, `Nachbarn ohne ${mark} dazwischen ${relation}.`)
    : entry(plainName, `Zellen mit gemeinsamer Kante ${relation}.`);

export const pictures: PictureWords = {
  marks: {
    focus: "Hier suchen",
    base: "Muster",
    cover: "Wirkt hier",
    extra: "Zusätzlich",
    pivot: "Angelpunkt",
    wing: "Flügel",
    blocker: "Schließt aus",
    ruledOut: "Schon ausgeschlossen",
    set: "Gruppe",
    on: "Dann wahr",
    off: "Dann falsch",
    assumedOn: "Wenn wahr",
    assumedOff: "Wenn falsch",
    contradiction: "Widerspruch",
    cage: "Käfig",
    clue: "Markierung",
    area: "Gezählt",
    innies: "Innies",
    outies: "Outies",
    place: "Eintragen",
    add: "Ergänzen",
    remove: "Streichen",
    wrong: "Falsch",
    strongLink: "Starke Verbindung",
    weakLink: "Schwache Verbindung",
  },

  rules: {
    units: {
      name: "Sudoku",
      rule: ({ size }) =>
        `Jede Zeile, jede Spalte und jedes fett umrandete Gebiet enthält jede Zahl von 1 bis ${size} genau einmal.`,
    },
    jigsaw: { name: "Chaos", rule: () => "Unregelmäßige Regionen ersetzen die Blöcke." },
    diagonals: { name: "Diagonal", rule: () => "Beide markierten Diagonalen enthalten jede Zahl genau einmal." },
    windows: { name: "Windoku", rule: () => "Jedes der vier grauen Fenster enthält jede Zahl genau einmal." },
    killer: {
      name: "Killer",
      rule: () => "Die Zahlen in einem gestrichelten Käfig sind verschieden und ergeben seine Summe.",
    },
    antiKnight: {
      name: "Anti-Springer",
      rule: () => "Zellen, die einen Springerzug auseinanderliegen, enthalten verschiedene Zahlen.",
    },
    antiKing: {
      name: "Anti-König",
      rule: () => "Zellen, die sich an einer Ecke berühren, enthalten verschiedene Zahlen.",
    },
    disjoint: {
      name: "Positionsgruppen",
      rule: () => "Zellen an derselben Stelle ihrer Blöcke enthalten verschiedene Zahlen.",
    },
    thermo: {
      name: "Thermometer",
      rule: () => "Die Zahlen auf einem Thermometer steigen von der Kugel aus an.",
      cell: ({ place, cells, others }) =>
        place === 0
          ? `Kugel eines Thermometers durch ${und(others)}`
          : `Zelle ${place + 1} von ${cells.length} auf einem Thermometer, nach ${cells[place - 1]}`,
    },
    arrow: {
      name: "Pfeile",
      rule: () => "Die Zahlen auf einem Pfeil ergeben die Zahl in seinem Kreis und dürfen sich wiederholen.",
      cell: ({ place, cells, pill }) =>
        place < pill
          ? `${pill > 1 ? `Stelle ${place + 1} von ${pill} im ` : ""}Kreis eines Pfeils durch ${und(cells.slice(pill))}`
          : `auf einem Pfeil mit dem Kreis in ${und(cells.slice(0, pill))}`,
    },
    whiteDot: {
      name: "Weiße Punkte",
      rule: () => "Zwei Zahlen mit einem weißen Punkt dazwischen unterscheiden sich um 1.",
      cell: ({ others }) => `weißer Punkt zu ${others[0]}`,
    },
    blackDot: {
      name: "Schwarze Punkte",
      rule: () => "Von zwei Zahlen mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.",
      cell: ({ others }) => `schwarzer Punkt zu ${others[0]}`,
    },
    x: {
      name: "X",
      rule: () => "Zwei Zahlen mit einem X dazwischen ergeben zusammen 10.",
      cell: ({ others }) => `X${mit(others)}`,
    },
    v: {
      name: "V",
      rule: () => "Zwei Zahlen mit einem V dazwischen ergeben zusammen 5.",
      cell: ({ others }) => `V${mit(others)}`,
    },
    greater: {
      name: "Größer als",
      rule: () => "Ein Zeichen zwischen zwei Zellen zeigt mit der Spitze auf die kleinere Zahl.",
      cell: ({ place, others }) => `${place === 0 ? "größer" : "kleiner"} als ${others[0]}`,
    },
    odd: { name: "Ungerade", rule: () => "Eine Zahl in einem grauen Kreis ist ungerade.", cell: () => "ungerade" },
    even: { name: "Gerade", rule: () => "Eine Zahl in einem grauen Quadrat ist gerade.", cell: () => "gerade" },
    whisper: {
      name: "Flüsterlinien",
      rule: ({ difference, isLabelled }) =>
        `Nachbarn auf einer Flüsterlinie${isLabelled ? ` mit einer ${difference}` : ""} unterscheiden sich um mindestens ${difference}.`,
      cell: ({ beside, difference }) => `auf einer Flüsterlinie, mindestens ${difference} Abstand zu ${und(beside)}`,
    },
    renban: {
      name: "Renban",
      rule: () => "Eine Renban-Linie enthält aufeinanderfolgende Zahlen in beliebiger Reihenfolge, keine doppelt.",
      cell: ({ others }) => `auf einer Renban-Linie${mit(others)}`,
    },
    palindrome: {
      name: "Palindrome",
      rule: () => "Eine Palindrom-Linie liest sich von beiden Enden gleich.",
      cell: ({ place, cells }) =>
        2 * place + 1 === cells.length
          ? "Mitte eines Palindroms"
          : `auf einem Palindrom, gleich wie ${cells[cells.length - 1 - place]}`,
    },
    littleKiller: {
      name: "Little Killer",
      rule: () => "Eine Zahl mit Pfeil am Rand ist die Summe dieser Diagonale, auf der sich Zahlen wiederholen dürfen.",
      cell: ({ sum, others }) => `auf einer Diagonale der Summe ${sum}${mit(others)}`,
    },
    sandwich: {
      name: "Sandwich",
      rule: ({ size }) =>
        `Eine Zahl neben einer Zeile oder Spalte ist die Summe der Zahlen zwischen deren 1 und deren ${size}.`,
      cell: ({ sum, isRow }) => `in einer ${isRow ? "Zeile" : "Spalte"} mit der Sandwich-Summe ${sum}`,
    },
    distinct: {
      name: "Extraregionen",
      rule: () =>
        "In einem gestrichelten Gebiet ohne Summe und auf einer markierten Diagonale wiederholt sich keine Zahl.",
      cell: ({ others }) => `in einer Extraregion${mit(others)}`,
    },
  },

  allMarked: {
    whiteDot: absent("Alle weißen Punkte", "Keine Nachbarzahlen", "Punkt", "unterscheiden sich nie um 1"),
    blackDot: absent("Alle schwarzen Punkte", "Keine Doppelten", "Punkt", "enthalten nie eine Zahl und ihr Doppeltes"),
    x: absent("Alle X", "Keine Summe 10", "X oder V", "ergeben zusammen nie 10"),
    v: absent("Alle V", "Keine Summe 5", "X oder V", "ergeben zusammen nie 5"),
  },

  cells: {
    region: (index) => `Region ${index + 1}`,
    diagonal: (index) => `auf der ${index === 0 ? "fallenden" : "steigenden"} Diagonale`,
    window: (index) => `Fenster ${index + 1}`,
    cage: (sum, others) => `${sum}er-Käfig${mit(others)}`,
  },
};
