//! The `[engines.NAME]` tables of the config.

use std::collections::BTreeMap;
use std::time::Duration;

use super::problem::{Expected, Fault};
use super::reader::{Field, Reader};
use crate::protocol::{EngineSpec, Protocol};

pub(super) fn read(engines: &mut BTreeMap<String, EngineSpec>, reader: &mut Reader, all: &[Field]) {
    for entry in all {
        let mut spec = EngineSpec::new(Protocol::Gomocup, Vec::new());
        let read = entry.table().and_then(|fields| {
            for field in &fields {
                reader.note(field, read_field(&mut spec, field));
            }
            let absent = |key: &&str| fields.iter().all(|field| field.key != *key);
            ["protocol", "command"]
                .into_iter()
                .find(absent)
                .map_or(Ok(()), |k| Err(Fault::Missing(k)))
        });
        reader.note(entry, read);
        engines.insert(entry.written.to_owned(), spec);
    }
}

fn read_field(spec: &mut EngineSpec, field: &Field) -> Result<(), Fault> {
    match field.key.as_str() {
        "protocol" => spec.protocol = field.word(&Protocol::ALL.map(|p| (p.id(), p)))?,
        "command" => {
            let named = |words: &Vec<String>| words.first().is_some_and(|word| !word.is_empty());
            spec.command = field.list().filter(named).ok_or(Expected::Command)?;
        }
        "time" => spec.time = Some(seconds(field)?),
        "timeout" => spec.timeout = Some(seconds(field)?),
        "nodes" => spec.nodes = Some(field.number(1..=u64::MAX)?),
        "depth" => spec.depth = Some(field.number(1..=u8::MAX)?),
        _ => {
            let keys = ["protocol", "command", "time", "timeout", "nodes", "depth"];
            return Err(Fault::UnknownKey(keys.to_vec()));
        }
    }
    Ok(())
}

fn seconds(field: &Field) -> Result<Duration, Fault> {
    field.parsed(Expected::Seconds, |text| {
        let seconds: f64 = text.parse().ok()?;
        (0.001..=86_400.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
    })
}
