//! Unicode's normal forms. JavaScript has the tables already, and they weigh 55 KB gzipped.

#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
mod forms {
    use js_sys::JsString;

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }
}

#[cfg(not(all(feature = "bindings", target_arch = "wasm32")))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

/// Each letter and its accents as one character, where there is one.
pub(crate) fn composed(text: &str) -> std::borrow::Cow<'_, str> {
    if text.is_ascii() { text.into() } else { forms::composed(text).into() }
}

/// Each accent as a character of its own.
pub(crate) fn decomposed(text: String) -> String {
    if text.is_ascii() { text } else { forms::decomposed(&text) }
}
