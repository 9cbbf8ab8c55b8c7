//! The grammar of lines and values. Files, layers and classes are tested through the engine.

use std::fmt::Debug;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Config, ConfigError, ConfigSources};

fn load(text: &str, overrides: &[&str]) -> Result<Config, ConfigError> {
    Config::load(
        &ConfigSources {
            built_in: vec![text.to_owned()],
            overrides: overrides.iter().map(|&it| it.to_owned()).collect(),
            ..ConfigSources::default()
        },
        &[],
    )
}

fn read<T: DeserializeOwned>(lines: &str) -> Result<Option<T>, ConfigError> {
    load(&format!("[S]\n{lines}"), &[])?.get("s", "key")
}

#[track_caller]
fn reads<T: DeserializeOwned + PartialEq + Debug>(lines: &str, value: T) {
    assert_eq!(read(lines), Ok(Some(value)), "{lines}");
}

#[track_caller]
fn refuses<T: DeserializeOwned + Debug>(lines: &str, message: &str) {
    assert_eq!(read::<T>(lines).unwrap_err().message(), message);
}

#[test]
fn text_is_kept_as_it_is_typed() {
    for (line, text) in [
        (r"Key=C:\new\table", r"C:\new\table"),
        (r#"Key="C:\new\" ; a folder"#, r"C:\new\"),
        (r#"Key="say \"hi\"""#, r#"say "hi""#),
        ("Key = ' padded ; ' # note", " padded ; "),
        ("Key=“curly”", "curly"),
        ("Key='tis 5\" long ; note", "'tis 5\" long"),
        ("Key=\"a b\" --flag", "\"a b\" --flag"),
        ("Key= #ff8800", "#ff8800"),
        ("Key=Level #2;3", "Level #2;3"),
        ("Key=a=b//c", "a=b//c"),
        ("Key=007", "007"),
        ("Key=True", "True"),
        ("Key= ; nothing", ""),
    ] {
        reads(line, text.to_owned());
    }
}

#[test]
fn switches_numbers_and_enums_take_their_usual_spellings() {
    #[derive(Deserialize, PartialEq, Debug)]
    enum Team {
        Red,
    }
    for on in ["true", "True", "1", "ON", "yes", "\"true\""] {
        reads(&format!("Key={on}"), true);
    }
    for off in ["false", "FALSE", "0", "off", "No"] {
        reads(&format!("Key={off}"), false);
    }
    for half in ["0.5", ".5", "+0.5", "0.5f", "5e-1", "'0.5'"] {
        reads(&format!("Key={half}"), 0.5_f32);
    }
    reads("Key=Red", Team::Red);
    reads("Key=\"Red\"", Team::Red);
    reads("Key=(1, 2)", (1_u8, 2_u8));
}

#[test]
fn list_operators_apply_in_order() {
    reads(
        "+Key=1\n+Key=2\n+Key=1\n.Key=2\n.Key=3\n-Key=3",
        vec![1, 2, 2],
    );
    reads("+Key=1\n!Key=ClearArray\n+Key=2", vec![2]);
    reads("Key=[1, 2]\n+Key=3\n-Key=1.0", vec![2, 3]);
    reads("+Key=1\nKey=5", vec![5]);
    reads(
        "Key=a\n+Key=\"a\"\n+Key=2",
        vec!["a".to_owned(), "2".to_owned()],
    );
    reads("+Key=1\n!Key", Vec::<u8>::new());
    reads("Key=", Vec::<String>::new());
    assert_eq!(read::<u8>("Key=1\n!Key"), Ok(None));
}

#[test]
fn an_override_names_its_section_and_takes_operators() {
    let config = load("[S]\n+A=1", &["s.+A=2", "+S.A=3", "[x.y]:r.B=a ; b"]).unwrap();
    assert_eq!(config.get("S", "A"), Ok(Some(vec![1, 2, 3])));
    assert_eq!(config.get("x.y", "r.B"), Ok(Some("a ; b".to_owned())));
    let error = load("", &["Key=1.5"]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "--ini Key=1.5: expected `Section.Key=Value`"
    );
}

#[test]
fn a_bad_line_or_value_says_what_to_write() {
    refuses::<u8>("+Key=1", "`Key` in [S]: this is not a list; write `Key=`");
    refuses::<u8>("Key+=1", "to add to a list, write `+Key=`");
    refuses::<u8>(
        "Key=300",
        "`Key` in [S]: `300` is out of range: `u8` holds 0 to 255",
    );
    refuses::<u8>(
        "Key: 1",
        "expected `Key=Value`, `[Section]` or a `;` comment, found `Key: 1`",
    );
    refuses::<String>("Key=\"open", "the value has no closing `\"`");
    refuses::<u8>("[Open", "the section's name has no closing `]`");
    for ambiguous in ["1,5", "1 000", "1.5.2", "", "5 m"] {
        assert!(
            read::<f32>(&format!("Key={ambiguous}")).is_err(),
            "{ambiguous}"
        );
    }
}

#[test]
fn a_long_list_keeps_its_order_through_additions_and_removals() {
    let added = (0..10_000).map(|it| format!("+Key={it}\n+Key={it}.0\n"));
    let removed = (0..5_000).map(|it| format!("-Key={}.0\n", it * 2));
    let lines = String::from_iter(added.chain(removed)) + "+Key=0";
    reads(&lines, Vec::from_iter((1..10_000).step_by(2).chain([0])));
}

#[test]
fn a_section_name_has_a_limit() {
    let header = |bytes| format!("[{}]", "s".repeat(bytes));
    assert_eq!(read::<u8>(&header(256)), Ok(None));
    refuses::<u8>(
        &header(257),
        "the section's name is longer than the limit of 256 bytes",
    );
}
