//! Looks up what `kta` says in the Fluent files under `locales/`.

use std::sync::OnceLock;

use enum_map::EnumMap;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::Serialize;
use serde_json::Value;

use super::Lang;

/// A message with its variables filled in: `t!(lang, "best-case", chance = text)`.
///
/// Pass a figure as text that `Lang` has written; pass a number only to choose a plural form.
macro_rules! t {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut variables = fluent_bundle::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)*
        $lang.message($id, &variables)
    }};
}

impl Lang {
    /// A language's file is parsed when its first message is wanted.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: OnceLock<EnumMap<Lang, OnceLock<FluentBundle<FluentResource>>>> =
            OnceLock::new();
        BUNDLES.get_or_init(EnumMap::default)[self].get_or_init(|| self.load())
    }

    fn file(self) -> &'static str {
        match self {
            Self::En => include_str!("../../locales/en.ftl"),
            Self::Fi => include_str!("../../locales/fi.ftl"),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let locale = self.to_string().parse();
        let locale = locale.expect("a language is named by its code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Direction marks around each variable would end up in files and forum posts.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(self.file().into());
        let messages = messages.expect("the messages are valid Fluent");
        bundle.add_resource(messages).expect("ids are unique");
        bundle
    }

    /// Gives nothing if there is no such message.
    pub fn find_message(self, id: &str, variables: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(variables), &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        // A long message runs over several lines of its file.
        Some(text.replace('\n', " "))
    }

    /// What `t!` calls.
    pub fn message(self, id: &str, variables: &FluentArgs<'_>) -> String {
        let text = self.find_message(id, variables);
        debug_assert!(text.is_some(), "no message {id} in {self}");
        text.unwrap_or_else(|| id.into())
    }

    /// Words a value that serialises as an `id` and named fields, with the message `PREFIX-ID`.
    /// A field that is `None` is passed as `none`.
    pub fn worded(self, prefix: &str, data: &impl Serialize) -> String {
        let fields = serde_json::to_value(data).unwrap_or_default();
        let mut variables = FluentArgs::new();
        for (name, value) in fields.as_object().into_iter().flatten() {
            match value {
                Value::String(text) => variables.set(name, text),
                Value::Null => variables.set(name, "none"),
                other => variables.set(name, other.to_string()),
            }
        }
        let id = fields["id"].as_str().unwrap_or_default();
        self.message(&format!("{prefix}-{id}"), &variables)
    }
}
