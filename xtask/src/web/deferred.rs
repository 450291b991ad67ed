//! Which functions can wait: those that did not run in the profile, less those that another first race might well call.

use std::collections::BTreeSet;
use walrus::ir::{Visitor, dfs_in_order};
use walrus::{Function, FunctionId, FunctionKind, Module};

/// Code that is kept whether or not it ran, since some track or some moment of a race needs each part of it.
const ALWAYS_FIRST: [&str; 9] = [
    "switchback_content::scenery::",
    "switchback_game::audio::",
    "switchback_game::input::",
    "switchback_game::ui::hud::",
    "switchback_game::view::effects::",
    "switchback_game::view::race::",
    "switchback_sim::",
    "switchback_track::mesh::",
    "switchback_track::road::",
];
/// Which parts of a sort or a map run depends on the data. So a function of these is kept if one that is kept calls it.
const LIBRARIES: [&str; 6] = [
    "alloc::",
    "compiler_builtins::",
    "core::",
    "dlmalloc::",
    "hashbrown::",
    "libm::",
];
/// Bytes from which such a function is not kept after all, and under which any function is, since its placeholder would
/// cost as much.
const LARGE: usize = 1000;
const TINY: usize = 24;

struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_function_id(&mut self, id: &FunctionId) {
        self.0.push(*id);
    }
}

/// A function's path, as it is written in Rust.
pub fn path(function: &Function) -> String {
    without_hashes(function.name.as_deref().unwrap_or_default())
}

/// Rust's legacy mangling leaves a hash at the end of a name, and `v0` leaves one in brackets after each crate.
fn without_hashes(name: &str) -> String {
    let is_hash = |text: &str| text.len() > 12 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let name = name
        .rsplit_once("::h")
        .filter(|(_, end)| is_hash(end))
        .map_or(name, |(path, _)| path);
    let mut parts = name.split('[');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |path, part| match part.split_once(']') {
        Some((hash, rest)) if is_hash(hash) => path + rest,
        _ => path + "[" + part,
    })
}

/// An import has none.
fn size(function: &Function) -> usize {
    match &function.kind {
        FunctionKind::Local(code) => code.original_range.as_ref().map_or(0, |bytes| bytes.len()),
        _ => 0,
    }
}

/// The functions of a module that go with the rest.
pub fn deferred(module: &Module, has_run: impl Fn(&Function) -> bool) -> Vec<&Function> {
    let is_first = |function: &&Function| {
        let path = path(function);
        has_run(function)
            || size(function) < TINY
            || ALWAYS_FIRST.iter().any(|part| path.contains(part))
    };
    let is_helper = |function: &&Function| {
        let path = path(function);
        size(function) < LARGE
            && LIBRARIES
                .iter()
                .any(|library| path.trim_start_matches('<').starts_with(library))
    };
    let (mut open, mut kept) = (
        Vec::from_iter(module.funcs.iter().filter(is_first)),
        BTreeSet::new(),
    );
    while let Some(function) = open.pop() {
        if let (true, FunctionKind::Local(code)) = (kept.insert(function.id()), &function.kind) {
            let mut callees = Callees(Vec::new());
            dfs_in_order(&mut callees, code, code.entry_block());
            open.extend(
                callees
                    .0
                    .into_iter()
                    .map(|id| module.funcs.get(id))
                    .filter(is_helper),
            );
        }
    }
    module
        .funcs
        .iter()
        .filter(|function| !kept.contains(&function.id()))
        .collect()
}

#[cfg(test)]
#[test]
fn either_mangling_gives_the_same_path() {
    for name in [
        "<[u8] as game::Pack>::hide::h0123456789abcdef",
        "<[u8] as game[3c1c0a5e8d2b7f46]::Pack>::hide",
    ] {
        assert_eq!(without_hashes(name), "<[u8] as game::Pack>::hide");
    }
}
