// Random WebAssembly modules that never trap, made of what LLVM emits and rich in values that wrap.

const LOCALS = ["$a", "$b", "$c", "$d", "$e"];
const INTEGERS = [0, 1, 2, 3, 4, 9, 16, 31, 32, 81, 255, 511, 65535, 65536, 2 ** 21 + 1, 2 ** 30 - 1, 2 ** 31 - 1];
const FLOATS = ["0.5", "-0.5", "-1", "1.75", "3e9", "-3e9", "1e20", "-1e20", "nan", "inf", "-0"];
const BINARY = "add add add sub sub mul and and or xor shl shl shr_s shr_u rotl rotr".split(" ");
const COMPARISONS = "eq ne lt_s lt_u le_s le_u gt_s gt_u ge_s ge_u".split(" ");
const LOADS = { load: 4, load8_u: 1, load8_s: 1, load16_u: 2, load16_s: 2 };
const STORES = { store: 4, store8: 1, store16: 2 };

/** The module exports `memory` and the functions `f0`, `f1`, …, each from three integers to one. */
export function randomModule(seed, functions) {
  let state = seed;
  const below = (end) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * end);
  };
  const pick = (items) => items[below(items.length)];
  const local = () => `(local.get ${pick(LOCALS)})`;
  const constant = () => `(i32.const ${pick([pick(INTEGERS), pick(INTEGERS), ~pick(INTEGERS), below(2 ** 32) | 0])})`;
  const masked = (depth, mask) => `(i32.and ${integer(depth)} (i32.const ${mask}))`;

  // $p and $q always hold aligned addresses with room on either side.
  function address(size, depth) {
    const pointer = `(local.get ${pick(["$p", "$q"])})`;
    const scaled = (index) => `(i32.shl ${index} (i32.const ${Math.log2(size)}))`;
    const topBits = size > 1 ? 2 ** 32 / size : 0;
    const base = pick([
      () => pointer,
      () => pointer,
      () => `(i32.add ${pointer} ${scaled(masked(depth, 63))})`,
      () => `(i32.sub ${pointer} ${scaled(masked(depth, 15))})`,
      () => `(i32.add (i32.mul ${masked(depth, 15)} (i32.const 24)) (i32.const 4096))`,
      // The shift drops bits that are set.
      () => `(i32.add ${scaled(`(i32.add ${masked(depth, 63)} (i32.const ${(topBits - 1) | 0}))`)} ${pointer})`,
    ])();
    if (size > 1 && below(5) === 0) return `offset=${below(16)} align=1 ${base}`;
    return `offset=${size * below(4)} ${base}`;
  }

  const float = (depth) =>
    pick(
      [
        () => `(f64.const ${pick(FLOATS)})`,
        () =>
          `(f64.${pick(["mul", "add", "div"])} (f64.convert_i32_${pick("su")} ${integer(depth)}) ${float(depth - 1)})`,
        () => `(f64.floor ${float(depth - 1)})`,
        () => "(local.get $real)",
      ].slice(0, depth > 0 ? 4 : 1),
    )();

  const long = (depth) =>
    pick(
      [
        () => `(i64.extend_i32_${pick("su")} ${integer(depth)})`,
        () => `(i64.load ${address(8, depth)})`,
        () => `(i64.trunc_sat_f64_${pick("su")} ${float(depth)})`,
        () => `(i64.${pick(["ctz", "popcnt", "clz"])} ${long(depth - 1)})`,
        () => `(i64.${pick(BINARY)} ${long(depth - 1)} ${long(depth - 1)})`,
      ].slice(0, depth > 0 ? 5 : 1),
    )();

  const comparison = (depth) => `(i32.${pick(COMPARISONS)} ${pick([local, () => integer(depth)])()} ${integer(0)})`;

  function integer(depth) {
    if (depth <= 0) return pick([local, local, constant])();
    const inner = () => integer(depth - 1 - below(2));
    const binary = () => `(i32.${pick(BINARY)} ${inner()} ${inner()})`;
    const load = ([name, size] = pick(Object.entries(LOADS))) => `(i32.${name} ${address(size, depth - 1)})`;
    return pick([
      ...[binary, binary, binary, binary, load, load],
      () => `(i32.${pick(BINARY)} ${inner()} ${constant()})`,
      () => masked(depth - 1, pick([1, 7, 255, 511, 65535])),
      () => `(i32.${pick(["ctz", "clz", "popcnt", "eqz", "extend8_s", "extend16_s"])} ${inner()})`,
      () => `(i32.${pick(["div_s", "div_u", "rem_s", "rem_u"])} ${inner()} (i32.add ${masked(0, 15)} (i32.const 1)))`,
      () => comparison(depth - 1),
      () => `(select ${inner()} ${inner()} ${comparison(depth - 1)})`,
      () => `(i32.trunc_sat_f64_${pick("su")} ${float(depth - 1)})`,
      () => `(i32.wrap_i64 (i64.shr_u ${long(depth - 1)} (i64.const ${pick([0, 32])})))`,
    ])();
  }

  let labels = 0;
  function statement(depth, exits, callable) {
    const body = (inner = exits) =>
      Array.from({ length: 1 + below(4) }, () => statement(depth - 1, inner, callable)).join("\n");
    const assign = () => `(local.set ${pick(LOCALS)} ${integer(1 + below(3))})`;
    const store = ([name, size] = pick(Object.entries(STORES))) => `(i32.${name} ${address(size, 1)} ${integer(2)})`;
    const place = () => `(i32.add (local.get ${pick(["$p", "$q"])}) ${masked(0, pick([60, 63]))})`;
    const simple = [
      ...[assign, assign, assign, store, store],
      () => `(i64.store ${address(8, 1)} ${long(2)})`,
      () => `(local.set $real ${float(2)})`,
      () => `(local.set ${pick(["$p", "$q"])} (i32.add ${masked(1, 1016)} (i32.const 4096)))`,
      () =>
        `(memory.${pick([`copy ${place()} ${place()}`, `fill ${place()} ${local()}`])} ${masked(0, pick([1020, 255]))})`,
      () => `(br_if ${pick(exits)} ${comparison(1)})`,
      () =>
        callable > 0
          ? `(local.set ${pick(LOCALS)} (call $g${below(callable)} ${integer(2)} ${integer(1)} ${local()}))`
          : "",
    ];
    if (depth === 0 || below(3) > 0) return pick(simple)();
    const [label, other, counter] = [`$l${labels++}`, `$l${labels++}`, `$count${depth}`];
    return pick([
      () => `(if ${comparison(1)} (then ${body()}) (else ${body()}))`,
      () => `(block ${label} ${body([...exits, label])})`,
      () =>
        `(block ${label} (block ${other} (br_table ${label} ${other} ${pick(exits)} ${label} ${integer(1)})) ${body()})`,
      () => `(local.set ${counter} (i32.const 3)) (loop ${label} ${body()}
        (br_if ${label} (local.tee ${counter} (i32.sub (local.get ${counter}) (i32.const 1)))))`,
    ])();
  }

  const define = (header, callable) => `(func ${header} (param $a i32) (param $b i32) (param $c i32) (result i32)
    (local $d i32) (local $e i32) (local $p i32) (local $q i32) (local $real f64)
    (local $count1 i32) (local $count2 i32) (local $count3 i32)
    (local.set $p (i32.add (global.get $stack) (i32.const 64)))
    (local.set $q (i32.add (i32.and (local.get $c) (i32.const 1016)) (i32.const 4096)))
    ${Array.from({ length: 4 }, () => `(block $end ${statement(3, ["$end"], callable)} ${statement(3, ["$end"], callable)})`).join("\n")}
    (i32.xor (i32.add (local.get $a) (local.get $b)) (i32.sub (local.get $c) (i32.xor (local.get $d) (local.get $e)))))`;

  const helpers = Array.from({ length: 4 }, (_, index) => define(`$g${index}`, 0));
  const exported = Array.from({ length: functions }, (_, index) => define(`(export "f${index}")`, helpers.length));
  return `(module (memory (export "memory") 1) (global $stack (mut i32) (i32.const 4096))
    (func (export "setStack") (param i32) (global.set $stack (local.get 0)))
    ${[...helpers, ...exported].join("\n")})`.replaceAll("$stack", "$global$0");
}
