//! Gives the commands and flags their help, from the messages of a language.
//!
//! | Message | Is |
//! |---|---|
//! | `about-COMMAND` | What a command answers |
//! | `example-COMMAND-1`, `-2`, … | Its examples |
//! | `details-COMMAND` | A paragraph before them |
//! | `flag-FLAG`, `flag-COMMAND-FLAG` | What a flag does: everywhere, or in one command |
//! | `placeholder-VALUE` | What stands for a flag's value |
//! | `flags-HEADING` | A heading over flags |

use clap::builder::Styles;
use clap::{Arg, Command, CommandFactory};
use fluent_bundle::FluentArgs;
use itertools::Itertools;

use super::args::Cli;
use crate::render::Lang;

/// The whole command line with its help. Parsing alone does not need this.
pub fn described(lang: Lang) -> Command {
    let mut kta = Cli::command();
    // This adds `--help` and the global flags to each command.
    kta.build();
    let kta = describe(kta, lang).mut_subcommands(|command| describe(command, lang));
    let commands = command_list(&kta, lang);
    let flags = heading(&t!(lang, "flags-global"));
    let body = format!("{commands}{flags}\n{{options}}");
    kta.help_template(template(&body, lang))
}

fn find(lang: Lang, id: &str) -> Option<String> {
    lang.find_message(id, &FluentArgs::new())
}

fn heading(text: &str) -> String {
    let style = *Styles::default().get_header();
    format!("{style}{text}:{style:#}")
}

fn template(body: &str, lang: Lang) -> String {
    let usage = heading(&t!(lang, "help-usage"));
    format!("{{about}}\n\n{usage} {{usage}}\n\n{body}{{after-help}}")
}

fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let mut command = command.mut_args(|flag| describe_flag(flag, &name, lang));
    if let Some(about) = find(lang, &format!("about-{name}")) {
        command = command.about(about);
    }
    if let Some(ending) = ending(&name, lang) {
        command = command.after_help(ending);
    }
    let usage = usage(&command, lang);
    command
        .override_usage(usage)
        .help_template(template("{all-args}", lang))
}

fn usage(command: &Command, lang: Lang) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut words = vec![name.to_owned()];
    if command.has_subcommands() {
        words.push(format!("<{}>", t!(lang, "placeholder-command")));
    }
    words.push(format!("[{}]", t!(lang, "placeholder-options")));
    let required = command.get_opts().filter(|flag| flag.is_required_set());
    // Inputs come first, or a flag that takes several values would take them too.
    let inputs = command.get_positionals();
    words.extend(inputs.chain(required).map(Arg::to_string));
    words.join(" ")
}

/// The details and examples that follow the flags.
fn ending(command: &str, lang: Lang) -> Option<String> {
    let examples = (1..)
        .map_while(|number| find(lang, &format!("example-{command}-{number}")))
        .map(|example| format!("\n  {example}"))
        .reduce(|examples, example| examples + &example)?;
    let examples = heading(&t!(lang, "help-examples")) + &examples;
    let details = find(lang, &format!("details-{command}"));
    Some(details.into_iter().chain([examples]).join("\n\n"))
}

fn describe_flag(mut flag: Arg, command: &str, lang: Lang) -> Arg {
    let section = match flag.get_help_heading() {
        Some(section) => section,
        None if flag.is_positional() => "arguments",
        None => "options",
    };
    if let Some(section) = find(lang, &format!("flags-{section}")) {
        flag = flag.help_heading(section);
    }
    let value = flag.get_value_names().and_then(<[_]>::first);
    if let Some(placeholder) = value.and_then(|value| placeholder(value, lang)) {
        flag = flag.value_name(placeholder);
    }
    match flag_help(&flag, command, lang) {
        // clap would add these notes in English.
        Some(help) => flag
            .help(help)
            .hide_default_value(true)
            .hide_possible_values(true)
            .hide_env(true),
        None => flag,
    }
}

/// This language's word for a value that clap calls `name`.
pub fn placeholder(name: &str, lang: Lang) -> Option<String> {
    let name = name.to_lowercase().replace('=', "-");
    find(lang, &format!("placeholder-{name}"))
}

fn flag_help(flag: &Arg, command: &str, lang: Lang) -> Option<String> {
    let name = flag.get_long().unwrap_or(flag.get_id().as_str());
    let mut help = find(lang, &format!("flag-{command}-{name}"))
        .or_else(|| find(lang, &format!("flag-{name}")))?;
    if !flag.get_action().takes_values() {
        return Some(help);
    }
    let choices = flag.get_possible_values();
    if !choices.is_empty() {
        let choices = choices.iter().map(|choice| choice.get_name()).join(", ");
        help = format!("{help}: {choices}");
    }
    if let [default] = flag.get_default_values() {
        let default = t!(lang, "help-default", value = default.to_string_lossy());
        help = format!("{help} {default}");
    }
    Some(help)
}

/// The messages that head the list of commands, in their order.
const AUDIENCES: [&str; 5] = [
    "for-players",
    "for-game-master",
    "for-designer",
    "for-ci",
    "for-set-up",
];

fn audience(command: &Command) -> &'static str {
    match command.get_name() {
        "odds" | "simulate" | "need" | "split" | "campaign" => "for-players",
        "roll" | "seed" => "for-game-master",
        "effects" | "sweep" | "tune" | "compare" | "armies" | "rules" => "for-designer",
        "report" => "for-ci",
        _ => "for-set-up",
    }
}

/// The commands, grouped by who asks.
fn command_list(kta: &Command, lang: Lang) -> String {
    let style = *Styles::default().get_literal();
    let mut list = String::new();
    for group in AUDIENCES {
        list += &(heading(&t!(lang, group)) + "\n");
        for command in kta.get_subcommands() {
            if audience(command) == group && !command.is_hide_set() {
                let name = command.get_name();
                let about = command.get_about().unwrap_or_default();
                list += &format!("  {style}{name:<12}{style:#} {about}\n");
            }
        }
        list += "\n";
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help_in_each_language() {
        let kta = Cli::command();
        for lang in [Lang::En, Lang::Fi] {
            for command in kta.get_subcommands().chain([&kta]) {
                let name = command.get_name();
                assert!(find(lang, &format!("about-{name}")).is_some(), "{name}");
                for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()) {
                    let id = flag.get_id();
                    assert!(flag_help(flag, name, lang).is_some(), "{name} {id}");
                }
            }
        }
    }
}
