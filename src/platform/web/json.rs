//! JSON objects for the page's script.

use serde_json::Value;

/// `object! { "x": x }` moves its values in. `json!` copies each of them, with much more code.
macro_rules! object {
    ($($key:literal: $value:expr),+ $(,)?) => {
        $crate::platform::web::json::object_of(&[$($key),+], &mut [$($value.into()),+])
    };
}
pub(super) use object;

/// Each key with the value at the same place.
pub fn object_of(keys: &[&str], values: &mut [Value]) -> Value {
    let mut object = serde_json::Map::new();
    for (&key, value) in keys.iter().zip(values) {
        object.insert(key.into(), value.take());
    }
    object.into()
}
