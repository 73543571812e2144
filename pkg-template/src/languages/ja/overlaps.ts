// The Japanese sentences for jigsaws, diagonals and windows.
import { entry } from "../../explain/terms.js";
import type { OverlapSentences } from "../en/overlaps.js";
import { all, and, count, holds, names } from "./words.js";

export const overlaps: OverlapSentences = {
  strategies: {
    CROSSOVER: entry("クロスオーバー", "あるグループで数字の入る場所がすべて見えるマスには、その数字は入りません。"),
    LAW_OF_LEFTOVERS: entry(
      "はみ出しの法則",
      "いくつかの行や列と同じ数の領域がほぼ重なるとき、それぞれのはみ出したマスには同じ数字が入ります。",
    ),
  },

  overlaps: {
    seesPlaces: (losers, through, { cells, digit }) =>
      `${and(losers)}からは${through.length > 0 ? `${names(through)}を通して` : ""}その${all(cells)}のマスが見えるので、どこに入っても${digit}が見えます。`,
    leftoversNudge: (lines) => `${names(lines)}を、それとほぼ重なる領域と比べましょう。`,
    sameDigits: (lines, regions) =>
      `${names(lines)}にはどの数字も${count(lines.length)}ずつ入り、${names(regions)}も同じです。`,
    leftovers: (innies, lines, outies, regions) =>
      `共通のマスを除くと、${names(lines)}には${and(innies)}が、${names(regions)}には${and(outies)}が残ります。したがって、この両側には同じ数字が入ります。`,
    neitherSide: (lacking, digits, losers) =>
      `${and(lacking)}に${and(digits)}は入らないので、${and(losers)}にも入りません。`,
    otherSide: (held, cell) => `${holds(held)}なので、反対側にも${held.digit}が必要で、入るのは${cell}だけです。`,
  },
};
