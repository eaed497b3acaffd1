//! What the static page's worker calls.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::rules::Rules;

#[wasm_bindgen]
pub fn respond(query: &str, rules: &str, languages: &str) -> Result<String, JsError> {
    Ok(super::respond(
        query,
        &Rules::from_toml(rules, "the page's rules")?,
        languages,
    ))
}
