// The Japanese sentences of the standard grid.
import { entry, type GridTerms, plural } from "../../explain/terms.js";
import type { Sentences } from "../en/standard.js";
import {
  all,
  alliance,
  and,
  count,
  digitIn,
  fishNeeds,
  from,
  holds,
  kinds,
  lacks,
  NOUNS,
  name,
  names,
  nounOf,
  or,
  pairList,
  ruleFails,
  ruling,
  strongLink,
  within,
} from "./words.js";

export function standard(grid: GridTerms): Sentences {
  const box = NOUNS[grid.box];
  const anyUnit = kinds(grid.units);
  const hasMore = grid.peers.length > 3;
  const pointing = (places: string): string =>
    hasMore
      ? `${grid.units.includes("window") ? `${box}やウィンドウ` : box}内で、ある数字の入る${places}のマスが別のグループにも収まるとき、そのグループのほかのマスにその数字は入りません。`
      : `${box}内で、ある数字の入る${places}のマスが一直線に並ぶとき、その行や列のほかのマスにその数字は入りません。`;
  const obvious = (size: number): string =>
    `同じ${kinds(grid.peers)}の${size}マスの候補が合わせて${size}つだけなら、その数字はそこで使い切られます。`;
  const hidden = (size: number): string =>
    `ある${anyUnit}で${size}つの数字の入る場所が${size}マスだけなら、そこにほかの数字は入りません。`;
  const fish = (size: number): string =>
    `${size}つの行（列）で、ある数字の入る場所が${size}つの列（行）に収まるとき、その列（行）のほかのマスにその数字は入りません。`;
  const finned = (fish: string): string =>
    `${fish}に余分な場所（フィン）があっても、1つの${box}に収まっていれば、その${box}内では成り立ちます。`;
  return {
    gap: "",

    strategies: {
      WRONG_VALUE: entry("数字の間違い", "間違った数字があると、まだルールに反していなくても最後まで解けません。"),
      MISSING_NOTE: entry("メモの不足", "マスのメモには、まだ除外されていない数字をすべて残しておく必要があります。"),
      HIDDEN_SINGLE: entry("隠れシングル", `ある${anyUnit}で入る場所が1つしかない数字は、そこに入ります。`),
      OBVIOUS_SINGLE: entry("ネイキッドシングル", "候補が1つしか残っていないマスには、その数字が入ります。"),
      POINTING_PAIR: entry("ポインティングペア", pointing("2つ")),
      POINTING_TRIPLET: entry("ポインティングトリプル", pointing(grid.isStandard ? "3つ" : "3つ以上")),
      BOX_LINE_REDUCTION: entry(
        "ボックス・ライン・リダクション",
        hasMore
          ? "一直線上で、ある数字の入るマスが別のグループにも収まるとき、そのグループのほかのマスにその数字は入りません。"
          : `行や列で、ある数字の入るマスが1つの${box}に収まるとき、その${box}のほかのマスにその数字は入りません。`,
      ),
      OBVIOUS_PAIR: entry(alliance(2), obvious(2)),
      HIDDEN_PAIR: entry(`隠れ${alliance(2)}`, hidden(2)),
      OBVIOUS_TRIPLET: entry(alliance(3), obvious(3)),
      HIDDEN_TRIPLET: entry(`隠れ${alliance(3)}`, hidden(3)),
      OBVIOUS_QUADRUPLET: entry(alliance(4), obvious(4)),
      HIDDEN_QUADRUPLET: entry(`隠れ${alliance(4)}`, hidden(4)),
      X_WING: entry("X-Wing", fish(2)),
      SWORDFISH: entry("ソードフィッシュ", fish(3)),
      JELLYFISH: entry("ジェリーフィッシュ", fish(4)),
      FINNED_X_WING: entry("フィン付きX-Wing", finned("X-Wing")),
      FINNED_SWORDFISH: entry("フィン付きソードフィッシュ", finned("ソードフィッシュ")),
      FINNED_JELLYFISH: entry("フィン付きジェリーフィッシュ", finned("ジェリーフィッシュ")),
      SKYSCRAPER: entry(
        "スカイスクレイパー",
        "平行な2本の行や列に、ある数字の入る場所が2つずつあり、そのうち2つが並んでいれば、残る2つのどちらかにその数字が入ります。",
      ),
      TWO_STRING_KITE: entry(
        "ツーストリングカイト",
        `行と列に、ある数字の入る場所が2つずつあり、そのうち2つが同じ${box}にあれば、残る2つのどちらかにその数字が入ります。`,
      ),
      EMPTY_RECTANGLE: entry(
        "エンプティレクタングル",
        `${box}内で、ある数字の入る場所が1行と1列に収まるとき、場所が2つだけの行や列の効き目が直角に曲がって届きます。`,
      ),
      XY_WING: entry(
        "XY-Wing",
        "あるマスが2つの候補のどちらになっても、そこから見える2マスのどちらかに同じ第3の数字が入ります。",
      ),
      XYZ_WING: entry(
        "XYZ-Wing",
        "候補が3つのマスは、自分がある数字になるか、そこから見える2マスのどちらかをその数字にします。",
      ),
      W_WING: entry(
        "W-Wing",
        "同じ2つの候補を持つ2マスがそろって一方の数字になれないなら、少なくとも片方はもう一方の数字です。",
      ),
      WXYZ_WING: entry(
        "WXYZ-Wing",
        "4マスの候補が合わせて4つで、そのうち3つがそこで重複できないなら、どれかのマスに残る1つの数字が入ります。",
      ),
      UNIQUE_RECTANGLE: entry(
        "ユニークレクタングル",
        `2つの${box}にまたがる長方形の四隅が2種類の数字だけになると、入れ替えで別解ができるので、そうはなりません。`,
      ),
      HIDDEN_RECTANGLE: entry(
        "隠れユニークレクタングル",
        "長方形の四隅を入れ替え可能な2種類の数字にしてしまう候補は、別解を生むので誤りです。",
      ),
      AVOIDABLE_RECTANGLE: entry(
        "アボイダブルレクタングル",
        "初期数字でないマスだけで2種類の数字の長方形ができると、入れ替えで別解ができるので、そうはなりません。",
      ),
      BUG_PLUS_ONE: entry(
        "BUG+1",
        "1マスを除くすべての空きマスの候補が2つなら、そのマスには別解を防ぐ数字が入ります。",
      ),
      REMOTE_PAIR: entry(
        "リモートペア",
        "同じ2つの候補を持つマスの連鎖では数字が交互に入るので、両端で2つとも使われます。",
      ),
      SIMPLE_COLORING: entry(
        "シンプルカラーリング",
        "ある数字の入る場所が2つだけのグループをたどって2色に塗り分けると、ちょうど一方の色が正解になります。",
      ),
      X_CHAIN: entry("Xチェーン", "1つの数字の連鎖から、両端の少なくとも一方にその数字が入るとわかります。"),
      XY_CHAIN: entry("XYチェーン", "候補が2つのマスの連鎖から、両端の少なくとも一方に、ある数字が入るとわかります。"),
      MEDUSA: entry(
        "3Dメデューサ",
        "候補が2つのマスと入る場所が2つの数字をたどって候補を2色に塗り分けると、ちょうど一方の色が正解になります。",
      ),
      SUE_DE_COQ: entry(
        "Sue de Coq",
        `${box}と行や列が交わるマスが、行や列のマスと1つの組を、${box}のマスともう1つの組を作ります。`,
      ),
      AIC: entry(
        "交互推論チェーン（AIC）",
        "ある候補を消すと順に別の候補が確定するなら、どちらかは正しいので、両方とぶつかる候補は誤りです。",
      ),
      GROUPED_AIC: entry("グループ化AIC", `${box}と行や列が交わる部分にある数字の場所を、1つとして扱える連鎖です。`),
      ALS_XZ: entry(
        "ALS-XZ",
        "候補がマスより1つ多い2つの組がつながっていれば、少なくとも一方は残りの数字をすべて使います。",
      ),
      ALS_XY_WING: entry(
        "ALS-XY-Wing",
        "候補がマスより1つ多い3つの組がつながっていれば、最初か最後の組に、ある数字が入ります。",
      ),
      ALS_CHAIN: entry(
        "ALSチェーン",
        "候補がマスより1つ多い組の連鎖から、最初か最後の組に、ある数字が入るとわかります。",
      ),
      DEATH_BLOSSOM: entry(
        "デスブロッサム",
        "あるマスがどの数字になっても、いくつかの組のどれかに同じ数字が入ります。",
      ),
      FORCING_CHAIN: entry(
        "フォーシングチェーン",
        "あるマスの各候補、またはある数字の各場所から始めた連鎖が、すべて同じ結論に至ります。",
      ),
      FORCING_NET: entry(
        "フォーシングネット",
        "ある候補を正しいと仮定してシングルをたどると、矛盾か、すべての場合に共通する結論に至ります。",
      ),
      TRIAL: entry("仮置き（背理法）", "数字を仮に置いて矛盾が出るまでたどり、必要ならその中でさらに仮置きをします。"),
    },

    actions: {
      place: (cell, digit) => `${cell}に${digit}を入れましょう。`,
      remove: (changes) => `${from(changes)}消しましょう。`,
      erase: (cells) => `${and(cells)}の数字を消しましょう。`,
      restore: (cell, digits) => `${cell}のメモに${and(digits)}を加えましょう。`,
    },

    mistakes: {
      wrongNudge: (wrong, units) =>
        `入れた数字のうち${count(wrong)}が間違っています。${names(units)}を確かめましょう。`,
      repeats: (digit, cell, other, shared) =>
        `${cell}の${digit}は、${shared ? `同じ${nounOf(shared)}にある` : ""}${other}の${digit}と重複しています。`,
      deadEnd: (digit, cell) => `${cell}の${digit}のままでは行き詰まり、最後まで解けません。`,
      breaksRule: (digit, cell, rule) => `${cell}が${digit}では、${ruling(rule)}が合いません。`,
      untrusted: "間違った数字から導いたことは、どれも当てになりません。",
      missingNudge: (unit) => `${name(unit)}に、必要なメモが欠けているマスがあります。`,
      notesFail: (cell) => `${cell}の今のメモのままでは、最後まで解けません。`,
      stillPossible: (cell, digits) => `${cell}と同じ${kinds(grid.peers)}に、${and(digits)}はまだありません。`,
    },

    singles: {
      fullNudge: (unit) => `${name(unit)}を見ましょう。ほとんど埋まっています。`,
      lastCell: (unit, cell) => `${name(unit)}の空きマスは${cell}だけです。足りない数字は何でしょう？`,
      lastDigit: (unit, cell, digit) => `${name(unit)}に足りないのは${digit}だけなので、${cell}は${digit}です。`,
      hiddenNudge: (unit) => `${name(unit)}を見ましょう。入る場所が1つしかない数字があります。`,
      whereCan: (digit, unit) => `${name(unit)}で${digit}はどこに入るでしょう？`,
      placesBlocked: (digit, blockers, left) =>
        `${and(blockers)}に${digit}があるので、入れる空きマスは${count(left)}に絞られます。`,
      onlyPlace: (unit, cell, digit) => `${name(unit)}で${digit}が入る場所は${cell}だけなので、${cell}は${digit}です。`,
      obviousNudge: (unit) => `${name(unit)}を見ましょう。入る数字が1つしかないマスがあります。`,
      whichDigits: (cell) => `${cell}にはどの数字が入るでしょう？`,
      digitsTaken: (digits, units) =>
        `${and(digits)}は、${units.length > 0 ? `同じ${units.map(nounOf).join("や")}` : "そこから見えるマス"}ですでに使われています。`,
      onlyDigit: (cell, digit) => `残るのは${digit}だけなので、${cell}は${digit}です。`,
    },

    absent: {
      byEarlierSteps: ({ cells, digits }, strategies) =>
        `${and(cells)}の${and(digits)}は、先の手順（${strategies.join("、")}）で消えています。`,
      bySkippedSteps: ({ cells, digits }) =>
        `${and(cells)}の${and(digits)}を除外するには、ここでは示さないもっと難しい手筋が必要です。`,
      takenForGranted: (strategies) =>
        `ここでは示さない手筋（${strategies.join("、")}）で消える候補は、除いて考えます。`,
      byNotes: ({ cells, digits }) => `${and(cells)}のメモに${and(digits)}はありません。`,
    },

    intersections: {
      nudge: (unit) => `${name(unit)}で、それぞれの数字の入る場所を見ましょう。`,
      confined: ({ cells, digit }, unit, other) =>
        `${name(unit)}で${digit}が入るのは${or(cells)}だけです。${cells.length === 2 ? "どちらも" : "どれも"}${name(other)}にあります。`,
      claimed: (digit, other) =>
        `どこに入っても${name(other)}の${digit}になるので、そのほかのマスに${digit}は入りません。`,
    },

    sets: {
      obviousNudge: (unit, size) => `${name(unit)}で、候補の少ないマスを${count(size)}探しましょう。`,
      obvious: ({ cells, digits }) =>
        `${and(cells)}に入るのは、合わせて${and(digits)}だけです。${cells.length}マスに${count(cells.length)}の数字です。`,
      usedUp: (digits, units) =>
        `どの順でもこれらの数字を使い切るので、${names(units)}のほかのマスに${and(digits)}は入りません。`,
      hiddenNudge: (unit, size) => `${name(unit)}で、入る場所の少ない数字を${count(size)}探しましょう。`,
      hidden: ({ cells, digits, unit }) =>
        `${name(unit)}で${and(digits)}が入るのは${and(cells)}だけです。${count(cells.length)}の数字に${cells.length}マスです。`,
      noRoom: "どの順でもこれらのマスは埋まるので、ほかの数字は入りません。",
    },

    fish: {
      nudge: (digit, line) => `${name(line)}から始めて、各${NOUNS[line.kind]}で${digit}の入る場所を見ましょう。`,
      confined: (digit, lines, crossing) => `${names(lines)}では、${digit}は${names(crossing)}にしか入りません。`,
      usedUp: fishNeeds,
      confinedButForFins: (digit, lines, crossing, fins) =>
        `${names(lines)}では、${and(fins)}（フィン）を除くと、${digit}は${names(crossing)}にしか入りません。`,
      withoutFins: (digit, lines, crossing, fins) =>
        `${plural(fins, "フィンが", "どのフィンも")}${digit}でなければ、${fishNeeds(digit, lines, crossing)}`,
      withFin: (digit, fins, unit) =>
        `${plural(fins, "フィン", "フィンのどれか")}が${digit}なら、${name(unit)}のほかのマスに${digit}は入りません。`,
      eitherWay: (digit, crossing, unit) =>
        `どちらの場合も、${name(unit)}内にあるそれらの${NOUNS[crossing[0].kind]}のほかのマスに${digit}は入りません。`,
    },

    twoLinks: {
      nudge: (digit, line) => `${name(line)}から始めて、${digit}の入る場所が2つだけの行や列を探しましょう。`,
      link: (digit, line, cells) => `${name(line)}の${digit}は${or(cells)}に入ります。`,
      secondLink: (_digit, line, cells) => `${name(line)}では${or(cells)}に入ります。`,
      bridge: (digit, shared, inner, outer) =>
        `${and(inner)}はどちらも${name(shared)}にあるので、両方が${digit}にはなれません。${inner[0]}が違えば${outer[0]}が、${inner[1]}が違えば${outer[1]}が${digit}です。`,
      crossNudge: (digit, unit) => `${name(unit)}で、${digit}の入る場所が作る形を見ましょう。`,
      cross: (digit, unit, lines) => `${name(unit)}で${digit}の入る場所は、すべて${or(lines.map(name))}にあります。`,
      otherEnd: (digit, outer, inner) => `${outer}が${digit}でなければ、${inner}が${digit}です。`,
      armLeft: (blocked, along, unit, left, line) =>
        `すると${name(along)}の${and(blocked)}には入らず、${name(unit)}には${name(line)}の${and(left)}だけが残ります。`,
    },

    wings: {
      seenByAll: (note, cases) =>
        `${["つまり", "どちらの場合も"][cases - 1] ?? "どの場合も"}${holds(note)}なので、その${all(note.cells)}が見えるマスに${note.digit}は入りません。`,
      pivotNudge: (unit, notes) =>
        `${name(unit)}で候補が${count(notes)}のマスを探し、そこから見える候補2つのマスに注目しましょう。`,
      pivot: (pivot, wings) =>
        `軸の${pivot.cells[0]}は${or(pivot.digits)}です。そこから${count(wings.length)}のウィング、${and(wings.map(({ cells, digits }) => `${cells[0]}（${or(digits)}）`))}が見えます。`,
      forces: (pivot, digit, wing, forced) => `${pivot}が${digit}なら、${wing}は${forced}です。`,
      itself: (pivot, digit) => `それ以外なら、${pivot}自身が${digit}です。`,
      fourNudge: (unit) => `${name(unit)}とその周りで、候補が合わせて4つだけの4マスを探しましょう。`,
      fillsOne: ({ cells, digit }) => `${digit}が入るのは${plural(cells, "", "互いに見える")}${and(cells)}だけです。`,
      fourthCell: (digit) =>
        `これらの数字はそれぞれ1マスまでしか埋められないので、少なくとも1マスは${digit}になります。`,
      twinsNudge: (unit) => `同じ2つの候補を持つ2マスを探しましょう。片方は${name(unit)}にあります。`,
      twins: (cells, digits) => `${and(cells)}は、どちらも${or(digits)}です。`,
      onlyIn: ({ cells, digit }, unit) => `${name(unit)}で${digit}が入るのは${or(cells)}だけです。`,
      seesAndMust: (cell, digit, wing, forced) => `${cell}が${digit}なら、それが見える${wing}は${forced}です。`,
    },

    sueDeCoq: {
      nudge: (one, other) => `${name(one)}と${name(other)}が交わるマスを見ましょう。`,
      core: (one, other, { cells, digits }) =>
        `${name(one)}と${name(other)}が交わる${and(cells)}の候補は${and(digits)}です。`,
      wing: ({ cells, digits, unit }) => `${name(unit)}の${and(cells)}に入るのは${and(digits)}だけです。`,
      count: (size, one, other, loose) => {
        const uses = [one, other].map(({ digits, unit }) => `${name(unit)}で${and(digits)}`);
        if (loose.length > 0) uses.push(`交わる部分で${and(loose)}`);
        return `この${size}マスで使えるのは、${uses.join("、")}が1回ずつです。ちょうど${count(size)}なので、すべて使われます。`;
      },
      rest: (one, digits, other, otherDigits) =>
        `したがって、${name(one)}の残りのマスに${and(digits)}は入らず、${name(other)}の残りのマスに${and(otherDigits)}は入りません。`,
    },

    uniqueness: {
      nudge: (units) => `${names(units)}で、同じ2つの数字を持つマスの長方形を探しましょう。`,
      corners: ({ cells, digits }) => `${and(cells)}は、どれも${and(digits)}を候補に持っています。`,
      danger: (digits) =>
        `四隅がすべて${or(digits)}になると、2つの数字を入れ替えて別解ができてしまいます。この問題の解は1つなので、そうはなりません。`,
      oneRoof: (roof) => `3つの隅にはほかの候補がありません。この形を崩せるのは${roof}だけです。`,
      mustBe: (cell, digits) => `したがって、${cell}は${or(digits)}です。`,
      oneExtra: (note) => `四隅のほかの候補は${note.digit}だけなので、${holds(note)}です。`,
      seesAll: ({ cells, digit }) => `その${all(cells)}が見えるマスに${digit}は入りません。`,
      extrasMakeSet: (roof, { cells, digits }) =>
        `この形を崩すには、${or(roof.cells)}が${or(roof.digits)}になるしかありません。その隅は${and(cells)}と合わせて、候補が${and(digits)}だけの${digits.length}マスになります。`,
      setUsedUp: (units) => `これらの数字はそこで使い切られるので、${names(units)}のほかのマスには入りません。`,
      lockedInRoof: (digit, units, roof) =>
        `2つの隅にはほかの候補がありません。${names(units)}で${digit}が入るのは${or(roof)}だけなので、その片方は${digit}です。`,
      neither: (digit) => `もう片方が${digit}だとこの形が完成してしまうので、どちらにも${digit}は入りません。`,
      lockedInCorners: (digit, units) =>
        `${names(units)}で${digit}が入るのは四隅だけなので、向かい合う2つの隅に入ります。`,
      wrongDiagonal: (roof, other) =>
        `それが${and(roof)}だと、残る2つの隅がどちらも${other}になり、この形が完成してしまいます。`,
      hidden: (locked, units, corner, digit, beside, opposite) =>
        `${names(units)}で${locked}が入るのは四隅だけです。${corner}が${digit}だとすると、${and(beside)}はどちらも${locked}になり、${opposite}には${digit}しか残りません。`,
      wouldComplete: (corner, digit) => `それではこの形が完成してしまうので、${corner}に${digit}は入りません。`,
      entries: ({ cells, digits }, open) =>
        `${and(cells)}には${and(digits)}が入っていて、どれも初期数字ではありません。これらは${and(open)}と長方形を作ります。`,
      lastCorner: (corner) => `まだこの形を崩せるのは${corner}だけです。`,
      cannotBe: ({ cells, digit }) => `したがって、${cells[0]}に${digit}は入りません。`,
      wayOut: (note) => `避けるには、${holds(note)}になるしかありません。`,
      bugNudge: "それぞれの空きマスの候補を数えましょう。1マスだけほかと違います。",
      bugCell: (cell, digits) => `空きマスの候補はどれも2つですが、${cell}だけは${and(digits)}です。`,
      bugDanger: (cell, digit, unit) =>
        `${name(unit)}には${digit}の入る場所が3つあります。${cell}の${digit}がなければ、どの${anyUnit}でも、残る数字の入る場所がちょうど2つずつになります。すると、どんな解にも、全マスでもう一方の候補を選んだ別解ができてしまいます。`,
      bugEscape: (cell, digit) => `この問題の解は1つだけなので、${cell}は${digit}です。`,
    },

    chains: {
      oneDigitNudge: (unit, digit) =>
        `${name(unit)}から始めて、${digit}の入る場所が2つだけのグループをたどりましょう。`,
      twoNotesNudge: (unit) => `${name(unit)}から始めて、候補が2つだけのマスをたどりましょう。`,
      mixedNudge: (unit) => `${name(unit)}から始めて、候補が2つのマスと、入る場所が2つの数字をたどりましょう。`,
      groupedNudge: (unit) =>
        `${name(unit)}から連鎖を始めましょう。${box}と行や列が交わる部分では、同じ数字の場所を1つと数えます。`,
      start: (off, on) => `${lacks(off)}と仮定します。すると、${strongLink(on)}。`,
      hop: (off, on) => `これで${within(off.units)}${and(off.cells)}から${off.digit}が消えるので、${strongLink(on)}。`,
      cellHop: (off, on) => `そのマスは${off}ではなくなるので、${strongLink(on)}。`,
      ruleHop: (rule, off, on) => `${ruling(rule)}から${off.cells[0]}の${off.digit}が消えるので、${strongLink(on)}。`,
      eitherEnd: (first, last) => `したがって、「${holds(first)}」と「${holds(last)}」の少なくとも一方が成り立ちます。`,
      seesEnds: (losers, digit, ends) =>
        `${and(losers)}からは${ends > 2 ? "これらすべて" : "両方"}のマスが見えるので、どちらの場合も${digit}は入りません。`,
      losesToEither: (cell, own, seen) =>
        `${cell}が${own}なら、${seen.digit}ではありません。${holds(seen)}なら、そのマスが見える${cell}はやはり${seen.digit}ではありません。`,
      endTakes: (end, lost, rule) =>
        `${holds(end)}なら、${rule ? `${ruling(rule)}から` : ""}${digitIn(lost)}が消えます。`,
      provesItself: (note) =>
        `${lacks(note)}と仮定したのに、結局${note.digit}が入ることになりました。ほかの数字ではありえません。`,
      loop: (first) =>
        `すると${lacks(first)}ことになり、出発点に戻ります。この連鎖はループです。逆に${holds(first)}なら、ループは逆向きに回り、誤りだった候補がすべて正しくなります。`,
      settledCell: (cell, digits) => `${cell}は${or(digits)}`,
      settledDigit: holds,
      settledEither: (one, other) => `${holds(one)}、または${holds(other)}`,
      loopSettles: (clauses) =>
        `どちらの場合も、「${clauses.join("」「")}」が成り立ちます。これを妨げる候補は誤りです。`,
      remoteNudge: (unit) => `${name(unit)}から始めて、同じ2つの候補を持つマスのつながりを探しましょう。`,
      remoteCells: ({ cells, digits }) =>
        `${and(cells)}はどれも${or(digits)}で、それぞれ次のマスが見えるので、2つの数字が交互に入ります。`,
      remoteTurns: (first, rest, other) =>
        `${holds(first)}なら、${rest.map(holds).join("、")}です。${first.cells[0]}が${other}なら、すべて逆になります。`,
      remoteEnds: (ends, digits, losers) =>
        `どちらの場合も、${and(ends)}の一方が${digits[0]}で、もう一方が${digits[1]}です。${and(losers)}からは両方が見えるので、どちらの数字も入りません。`,
    },

    coloring: {
      nudge: (digit) => `${digit}の入る場所が2つだけの${anyUnit}を見ましょう。`,
      pairs: (digit, pairs) =>
        `${pairList(pairs)}では、${digit}の入る場所が2つだけです。どのペアも、片方が${digit}で、もう片方は違います。`,
      morePairs: (pairs) => `${pairList(pairs)}も同じです。`,
      colors: (digit, first, second) =>
        `各ペアの2マスを別の色に塗ります。1色目は${and(first)}、2色目は${and(second)}です。一方の色のマスはすべて${digit}で、もう一方の色のマスはどれも違います。`,
      clash: ({ cells, digit }, unit) =>
        `ところが${and(cells)}はどちらも1色目で、${unit ? `${name(unit)}にある` : "互いに見える"}ので、両方が${digit}にはなれません。誤りは1色目です。`,
      seesBoth: (losers, digit) => `${and(losers)}からは両方の色のマスが見えるので、どちらの場合も${digit}が見えます。`,
    },

    medusa: {
      nudge: (unit) => `${name(unit)}から始めて、候補が2つのマスと、入る場所が2つの数字をたどって色を塗りましょう。`,
      pairs: "一方が正しく、もう一方が誤りになる候補のペアをたどります。",
      colors: (first, second) => {
        const [one, other] = [first, second].map((color) =>
          color.map(({ cells, digits }) => `「${and(cells)}の${digits[0]}」`).join(""),
        );
        return `各ペアを別の色に塗ります。1色目は${one}、2色目は${other}です。一方の色はすべて正しく、もう一方はすべて誤りです。`;
      },
      trapped: (lost, first, second) =>
        `${digitIn(first)}か${digitIn(second)}のどちらかが正しく、どちらでも${digitIn(lost)}は消えます。`,
      clash: (notes) => `ところが${and(notes.map(digitIn))}はどちらも1色目で、両方が正しいことはありえません。`,
      emptied: (cell, seen) =>
        `ところが1色目が正しいと、${and(seen.map(digitIn))}が見える${cell}に入る数字がなくなります。`,
      firstIsFalse: "したがって、誤りは1色目です。",
    },

    almostLocked: {
      nudge: (unit) => `${name(unit)}から始めて、候補の種類がマスの数より1つだけ多い組を探しましょう。`,
      set: (set, { cells, digits }, unit) =>
        `組${set}は${unit ? `${name(unit)}の` : ""}${and(cells)}で、候補は${and(digits)}です。`,
      mayShare: "組どうしが同じマスを含んでもかまいません。",
      oneToSpare: "どの組も候補がマスより1つ多いので、1つを失うと残りがすべて入ります。",
      suppose: (set, digit) => `組${set}に${digit}が入らないと仮定します。`,
      loses: (set, { cells, digit, units }) =>
        `これで${within(units)}${and(cells)}から${digit}が消えるので、組${set}に${digit}は入りません。`,
      locks: (set, digits, held) =>
        digits.length === 1
          ? `すると組${set}は${held.digit}です。`
          : `すると組${set}には${and(digits)}が${all(digits)}入り、${held.digit}は${or(held.cells)}に入ります。`,
      eitherSet: (first, last, { cells, digit }) =>
        `したがって、組${first}か組${last}、つまり${or(cells)}に${digit}が入ります。`,
      seesEvery: (losers, { cells, digit }) =>
        `${and(losers)}からはその${plural(cells, "", "すべての")}マスが見えるので、${digit}は入りません。`,
      loop: (first, { digit, units }) =>
        `これで${within(units)}組${first}から${digit}が消え、出発点に戻ります。これらの組はループです。どの組も、ほかの組とつなぐ2つの数字の一方を失い、残りはすべて入ります。`,
      keeps: (set, digits) => `組${set}に${and(digits)}が入る`,
      loopSettles: (clauses) =>
        `どちらの場合も、「${clauses.join("」「")}」が成り立ちます。これらの数字の入る場所がすべて見える同じ数字の候補は誤りです。`,
      stemNudge: (unit) =>
        `${name(unit)}で、どの候補を入れても、そこから見える組のどれかが確定するマスを探しましょう。`,
      stem: (stem, digits) => `${stem}は${or(digits)}です。それぞれの場合に、近くの組がどうなるかをたどります。`,
      petal: (stem, { cells, digit }) => `${stem}が${digit}なら、${and(cells)}から${digit}が消えます。`,
      stemItself: (stem, digit) => `それ以外なら、${stem}自身が${digit}です。`,
      whateverStem: (stem, { cells, digit }) => `${stem}が何であっても、${or(cells)}に${digit}が入ります。`,
    },

    // A dead end is in the plain form, to go before ので or こと. A result is polite, to end its sentence.
    proofs: {
      tryNudge: (digit, start, finish) =>
        `${name(start)}で${digit}の入る場所に仮置きして、シングルをたどりましょう。そのうち1つは${finish ? name(finish) : "そこ"}で行き詰まります。`,
      testsNudge: "シングルが尽きたら、同じように別の数字も仮置きします。",
      outline: ({ cells, digit }, deadEnd) =>
        `${cells[0]}が${digit}だと${deadEnd}ので、${digit}は入りません。これを示します。`,
      outlineTests: (tests, tested) =>
        `途中でシングルが尽きるので、別の候補${tested.length > 0 ? `（${tested.map(digitIn).join("、")}）` : ""}を試して除外する場面が${tests}回あります。`,
      outlineInnerTests: (tests) => `その中で、さらに${tests}回の仮置きが必要です。`,
      suppose: (note) => `${holds(note)}だと仮定します。`,
      test: (outer, note) => `${holds(outer)}という仮定のまま、${holds(note)}の場合を試します。`,
      testFails: ({ cells, digit }) => `この仮置きは失敗なので、${cells[0]}は${digit}ではありません。`,
      testInShort: (note, placed, deadEnd) =>
        `${digitIn(note)}を試すと、さらに${placed}個の数字（ここでは省略）の後に${deadEnd}ので、これは誤りです。`,
      deadEnd: ({ cells, digit, units: [unit] }) =>
        unit ? `${name(unit)}に${digit}の入る場所がなくなる` : `${cells[0]}に入る数字がなくなる`,
      impossible: (note, deadEnd) => `つまり、${holds(note)}だと${deadEnd}ので、矛盾します。`,
      cellLoses: (cell, lost, left) =>
        `これで${cell}から${lost}が消え、${left ? `${left}だけが残ります` : "入る数字がなくなります"}。`,
      cellLeft: (cell, seen, lacking, left) => {
        const result = left ? `${left}しか入りません` : "入る数字がなくなります";
        const sees = `${cell}からは${and(seen.map(digitIn))}が見え`;
        if (seen.length > 0)
          return `${sees}${lacking.length > 0 ? `、${and(lacking)}も入らない` : "る"}ので、${result}。`;
        return lacking.length > 0
          ? `${cell}は${and(lacking)}ではないので、${result}。`
          : `もともと${cell}には${result}。`;
      },
      placeLeft: (unit, digit, left) =>
        `${name(unit)}で${digit}の入る場所${left ? `は${left}だけです` : "がなくなります"}`,
      placesLost: ({ cells, digit }, result) => `これで${and(cells)}から${digit}が消えるので、${result}。`,
      cellIsTaken: ({ cells, digit }, result) => `すると${cells[0]}は${digit}ではないので、${result}。`,
      unitLeft: (digit, blocked, filled, lacking, result) => {
        const reasons = blocked.map(({ by, cells }) => `${and(cells)}は${by}の${digit}が見える`);
        if (filled.length > 0) reasons.push(`${and(filled)}は埋まっている`);
        if (lacking.length > 0) reasons.push(`${and(lacking)}は${digit}ではない`);
        // Every clause but the last takes its continuative form.
        const joined = reasons
          .join("、")
          .replace(/見える、/g, "見え、")
          .replace(/ている、/g, "ていて、");
        return reasons.length > 0 ? `${joined}ので、${result}。` : `もともと${result}。`;
      },
      byRule: (rule, held, lost, excluded) => {
        const facts = [...held.map(holds), ...lost.map(({ cells, digits }) => `${and(cells)}が${and(digits)}以外`)];
        return `${facts.length > 0 ? `${facts.join("、")}なので` : "もともと"}、${ruling(rule)}${excluded ? `から考えて、${from(excluded)}除外できます` : "が成り立ちません"}。`;
      },
      ruleFails,
      cellNudge: (unit, notes) =>
        `${name(unit)}で候補が${count(notes)}のマスを探しましょう。候補を順にたどり、共通する結論を見つけます。`,
      unitNudge: (unit, digit) => `${name(unit)}で${digit}の入る場所を順にたどり、共通する結論を見つけましょう。`,
      cellCases: (cell, digits) => `${cell}は${or(digits)}です。`,
      unitCases: ({ cells, digit }, unit) => `${name(unit)}の${digit}は${or(cells)}に入ります。`,
      outlineCases: (changes) => `どの場合も${from(changes)}除外できることを示します。`,
      case: (ordinal, note) => `場合${ordinal}：${holds(note)}だとします。`,
      atOnce: "これだけで除外できます。",
      asInCase: (ordinal, end) => `あとは場合${ordinal}と同じように進み、${holds(end)}になります。`,
      everyCase: (ends, changes) =>
        ends.length === 1
          ? `どの場合も${holds(ends[0])}になるので、${from(changes)}除外できます。`
          : `どれかの場合は正しいので、「${ends.map(holds).join("」「")}」のいずれかが成り立ちます。いずれでも${from(changes)}除外できます。`,
      lastNoteNudge: (unit) => `${name(unit)}で、候補が1つだけのマスを探しましょう。`,
      lastNote: (cell, digit) => `${cell}が${digit}でなければ、入る数字がなくなります。`,
    },
  };
}
