use js_sys::JSON;
use sudokuru_bridge::with_exchange;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

fn pack(puzzle: &str) {
    with_exchange(|exchange| exchange.set_values(&puzzle.parse().unwrap()));
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

#[wasm_bindgen_test]
fn puzzle_data_leaves_as_plain_data() {
    pack("002000600300008000040900000000580200000610089900200005500700020008003000200050060");
    let data = json(super::puzzle_data(-1).unwrap());
    assert!(data.contains(",64999078,24,"), "{data}");
    assert!(data.ends_with(",[80,58,68,62,57,75,68,29,55,50]]"), "{data}");
}

#[wasm_bindgen_test]
fn a_hint_is_packed_as_described() {
    pack(&format!("{:0<81}", "09"));
    super::hint(-1, false).unwrap();
    let packed = with_exchange(|exchange| exchange.rest[..10].to_vec());
    assert_eq!(packed, [0, 0, 1, 1, 255, 0, 255, 255, 0, 255]);
}

#[wasm_bindgen_test]
fn an_error_leaves_as_a_value() {
    pack(&format!("{:0<81}", "99"));
    let failure = json(super::validate().unwrap_err());
    assert!(failure.starts_with(r#"[1,"The digit 9"#) && failure.ends_with(",[0,0]]"), "{failure}");
}
