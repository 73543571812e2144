// Instructions that wasm2js would expand into slow, long or inexact code. They become calls of imports, which it
// leaves alone, and which runtime.mjs then supplies.

/** The module that those imports name. */
export const INTRINSICS = "intrinsics";

const IMPORTS = {
  ctz: "(param i32) (result i32)",
  popcount: "(param i32) (result i32)",
  load32: "(param i32) (result i32)",
  store32: "(param i32 i32)",
  // Binaryen may turn a short copy or fill into an unaligned store, too late for wasm2js to translate it.
  copy: "(param i32 i32 i32)",
  fill: "(param i32 i32 i32)",
  saturate_s: "(param f64) (result i32)",
  saturate_u: "(param f64) (result i32)",
};

const low = (/** @type {string} */ name) => `(i32.wrap_i64 (local.get $${name}))`;
const high = (/** @type {string} */ name) => `(i32.wrap_i64 (i64.shr_u (local.get $${name}) (i64.const 32)))`;
const ADDRESS = "(i32.add (local.get $at) (local.get $offset))";
const NEXT_ADDRESS = `(i32.add ${ADDRESS} (i32.const 4))`;

/** @param {"s" | "u"} sign */
function saturatingCasts(sign) {
  const [floor, ceiling, least, most] =
    sign === "s" ? ["-0x1p63", "0x1p63", "0x8000000000000000", "0x7fffffffffffffff"] : ["0", "0x1p64", "0", "-1"];
  return `
(func $i32.trunc_sat_f64_${sign} (param $x f64) (result i32) (call $saturate_${sign} (local.get $x)))
(func $i32.trunc_sat_f32_${sign} (param $x f32) (result i32) (call $saturate_${sign} (f64.promote_f32 (local.get $x))))
(func $i64.trunc_sat_f32_${sign} (param $x f32) (result i64)
  (call $i64.trunc_sat_f64_${sign} (f64.promote_f32 (local.get $x))))
(func $i64.trunc_sat_f64_${sign} (param $x f64) (result i64)
  (if (f64.ne (local.get $x) (local.get $x)) (then (return (i64.const 0))))
  (if (f64.le (local.get $x) (f64.const ${floor})) (then (return (i64.const ${least}))))
  (if (f64.ge (local.get $x) (f64.const ${ceiling})) (then (return (i64.const ${most}))))
  (i64.trunc_f64_${sign} (local.get $x)))`;
}

/** Each is named after the instruction that it stands for. Binaryen inlines or drops them. */
const STAND_INS = `
(func $i32.ctz (param $x i32) (result i32) (call $ctz (local.get $x)))
(func $i32.popcnt (param $x i32) (result i32) (call $popcount (local.get $x)))
(func $i64.ctz (param $x i64) (result i64)
  (i64.extend_i32_u (if (result i32) ${low("x")}
    (then (call $ctz ${low("x")}))
    (else (i32.add (call $ctz ${high("x")}) (i32.const 32))))))
(func $i64.popcnt (param $x i64) (result i64)
  (i64.extend_i32_u (i32.add (call $popcount ${low("x")}) (call $popcount ${high("x")}))))
(func $i32.load (param $offset i32) (param $at i32) (result i32) (call $load32 ${ADDRESS}))
(func $i32.store (param $offset i32) (param $at i32) (param $x i32) (call $store32 ${ADDRESS} (local.get $x)))
(func $i64.load (param $offset i32) (param $at i32) (result i64)
  (i64.or
    (i64.extend_i32_u (call $load32 ${ADDRESS}))
    (i64.shl (i64.extend_i32_u (call $load32 ${NEXT_ADDRESS})) (i64.const 32))))
(func $i64.store (param $offset i32) (param $at i32) (param $x i64)
  (call $store32 ${ADDRESS} ${low("x")})
  (call $store32 ${NEXT_ADDRESS} ${high("x")}))
${saturatingCasts("s")}
${saturatingCasts("u")}`;

/**
 * @param {string} module In the text format, as wasm-dis writes it.
 * @returns {string}
 */
export function markIntrinsics(module) {
  const imports = Object.entries(IMPORTS).map(
    ([name, type]) => `(import "${INTRINSICS}" "${name}" (func $${name} ${type}))`,
  );
  return module
    .replace(/^(?! *\(data ).+/gm, (line) =>
      line
        .replace(/\((i\d+\.(?:ctz|popcnt|trunc_sat_\w+))/g, "(call $$$1")
        .replace(/\(memory\.(copy|fill)\b/g, "(call $$$1")
        .replace(
          /\((i\d+\.(?:load|store))(?: offset=(\d+))? align=1\b/g,
          (_, instruction, offset = 0) => `(call $${instruction} (i32.const ${offset})`,
        ),
    )
    .replace("(module", () => `(module\n${imports.join("\n")}`)
    .replace(/\)\s*$/, () => `${STAND_INS})`);
}
