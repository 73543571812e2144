//! The searches under way. JavaScript knows each by a number, and must end every one that it starts.

use std::cell::RefCell;

use sudokuru_bridge::Failure;
use sudokuru_core::Error;
use sudokuru_core::generate::Search;
use wasm_bindgen::prelude::*;

/// A search whose result leaves as a JavaScript value, and through the exchange buffer.
trait Packed {
    fn try_once(&mut self) -> Result<Option<JsValue>, Error>;
    fn work(&self) -> u32;
}

impl<Found> Packed for (Search<Found>, fn(Found) -> JsValue) {
    fn try_once(&mut self) -> Result<Option<JsValue>, Error> {
        Ok(self.0.try_once()?.map(self.1))
    }

    fn work(&self) -> u32 {
        self.0.work()
    }
}

thread_local! {
    static SEARCHES: RefCell<Vec<Option<Box<dyn Packed>>>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a search, and returns its number.
pub fn start<Found: 'static>(search: Search<Found>, pack: fn(Found) -> JsValue) -> usize {
    SEARCHES.with_borrow_mut(|searches| {
        let number = searches.iter().position(Option::is_none).unwrap_or_else(|| {
            searches.push(None);
            searches.len() - 1
        });
        searches[number] = Some(Box::new((search, pack)));
        number
    })
}

fn with_search<T>(number: usize, user: impl FnOnce(&mut dyn Packed) -> T) -> T {
    SEARCHES.with_borrow_mut(|searches| user(searches[number].as_deref_mut().expect("the search has not ended")))
}

/// Makes one try, and gives the result if that found it, or else `undefined`.
#[wasm_bindgen(js_name = tryOnce)]
pub fn try_once(number: usize) -> Result<JsValue, Failure> {
    Ok(with_search(number, |search| search.try_once())?.unwrap_or(JsValue::UNDEFINED))
}

/// Tries until the result is found, and ends the search either way.
#[wasm_bindgen(js_name = finishSearch)]
pub fn finish_search(number: usize) -> Result<JsValue, Failure> {
    let found = with_search(number, |search| {
        loop {
            if let Some(found) = search.try_once().transpose() {
                return found;
            }
        }
    });
    end_search(number);
    Ok(found?)
}

/// The work spent so far.
#[wasm_bindgen(js_name = workSpent)]
pub fn work_spent(number: usize) -> u32 {
    with_search(number, |search| search.work())
}

/// Frees the search and its number.
#[wasm_bindgen(js_name = endSearch)]
pub fn end_search(number: usize) {
    SEARCHES.with_borrow_mut(|searches| searches[number] = None);
}
