//! Reads a crate's source, less its tests, and finds where each path that it names is defined.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// `a::b` is `["a", "b"]`.
type Path = Vec<String>;
type ReadFile<'a> = &'a dyn Fn(&str) -> Option<String>;

pub struct Source {
    /// By file, as in `scene/read.rs`.
    pub uses: BTreeMap<String, BTreeSet<Target>>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// Something defined in this file of the crate.
    File(String),
    /// Any other path, as in `std::fs::read`.
    Outside(String),
}

impl Source {
    pub fn read(read_file: ReadFile) -> Self {
        let mut modules = Modules { read_file, by_path: BTreeMap::new() };
        modules.add_file(&[]);
        let mut uses: BTreeMap<String, BTreeSet<Target>> = BTreeMap::new();
        for (place, module) in &modules.by_path {
            let targets = module.paths.iter().filter_map(|path| modules.resolve(place, path, 0));
            uses.entry(module.file.clone()).or_default().extend(targets);
        }
        Self { uses }
    }
}

#[derive(Default)]
struct Module {
    file: String,
    /// What each `use` calls its path.
    imports: BTreeMap<String, Path>,
    /// Every path, in a `use` or inline.
    paths: Vec<Path>,
}

struct Modules<'a> {
    read_file: ReadFile<'a>,
    by_path: BTreeMap<Path, Module>,
}

impl Modules<'_> {
    fn add_file(&mut self, place: &[String]) {
        let stem = if place.is_empty() { "lib".into() } else { place.join("/") };
        for file in [format!("{stem}.rs"), format!("{stem}/mod.rs")] {
            if let Some(text) = (self.read_file)(&file) {
                return self.add(place, &file, text.parse().expect(&file));
            }
        }
        panic!("the module {stem} has no file");
    }

    fn add(&mut self, place: &[String], file: &str, code: TokenStream) {
        let mut module = Module { file: file.into(), ..Module::default() };
        self.scan(place, &mut module, code);
        self.by_path.insert(place.into(), module);
    }

    fn scan(&mut self, place: &[String], module: &mut Module, code: TokenStream) {
        use TokenTree::{Group, Ident};
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let length = match rest {
                [hash, Group(attribute), ..] if is(hash, "#") && is_for_tests(attribute) => item_length(rest),
                [Ident(word), Ident(name), body, ..] if word == "mod" => {
                    let child = [place, &[name.to_string()]].concat();
                    match body {
                        Group(body) => self.add(&child, &module.file, body.stream()),
                        _ => self.add_file(&child),
                    }
                    3
                }
                // `use<'a>` is a bound, not an import.
                [Ident(word), next, ..] if word == "use" && !is(next, "<") => {
                    let length = rest.iter().position(|token| is(token, ";")).unwrap_or(rest.len());
                    module.import(Path::new(), &rest[1..length]);
                    length
                }
                [Ident(_), ..] => {
                    let path = leading_path(rest);
                    let length = 3 * path.len() - 2;
                    if path.len() > 1 {
                        module.paths.push(path);
                    }
                    length
                }
                [Group(group), ..] => {
                    self.scan(place, module, group.stream());
                    1
                }
                _ => 1,
            };
            rest = &rest[length..];
        }
    }

    /// `None` for a module itself: only what is then taken from it counts.
    fn resolve(&self, start: &[String], path: &[String], imports_followed: usize) -> Option<Target> {
        // `use png::png;` would be followed for ever.
        const MOST_IMPORTS: usize = 16;
        let mut place = start.to_vec();
        for (index, name) in path.iter().enumerate() {
            let (module, after) = (&self.by_path[&place], &path[index + 1..]);
            let child = [&place[..], std::slice::from_ref(name)].concat();
            let import = module.imports.get(name).filter(|_| imports_followed < MOST_IMPORTS);
            // A module and a function may share a name; only the module can have more after it.
            let is_child = self.by_path.contains_key(&child) && (!after.is_empty() || import.is_none());
            if name == "crate" {
                place.clear();
            } else if name == "super" {
                place.pop();
            } else if name == "self" {
                continue;
            } else if is_child {
                place = child;
            } else if let Some(import) = import {
                return self.resolve(&place, &[import, after].concat(), imports_followed + 1);
            } else if index == 0 && name.starts_with(char::is_lowercase) {
                return Some(Target::Outside(path.join("::")));
            } else {
                return Some(Target::File(module.file.clone()));
            }
        }
        None
    }
}

impl Module {
    /// Reads `a::{b, c as d, e::*}`.
    fn import(&mut self, mut path: Path, tree: &[TokenTree]) {
        let mut new_name = None;
        for (index, token) in tree.iter().enumerate() {
            if let TokenTree::Group(list) = token {
                let list: Vec<TokenTree> = list.stream().into_iter().collect();
                for branch in list.split(|token| is(token, ",")).filter(|branch| !branch.is_empty()) {
                    self.import(path.clone(), branch);
                }
                return;
            } else if is(token, "as") {
                new_name = Some(tree[index + 1].to_string());
                break;
            } else if !is(token, ":") && !is(token, "self") {
                path.push(token.to_string());
            }
        }
        let name = new_name.unwrap_or_else(|| path[path.len() - 1].clone());
        // `use phrase;` publishes a macro that is defined right here.
        if name != "*" && path != [name.as_str()] {
            self.imports.insert(name, path.clone());
        }
        self.paths.push(path);
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn is_for_tests(attribute: &Group) -> bool {
    let attribute = attribute.to_string().replace(' ', "");
    attribute == "[cfg(test)]" || attribute.starts_with("[cfg(all(test,")
}

/// An item ends at a semicolon, or with its body.
fn item_length(tokens: &[TokenTree]) -> usize {
    let is_end = |token: &TokenTree| match token {
        TokenTree::Group(body) => body.delimiter() == Delimiter::Brace,
        other => is(other, ";"),
    };
    tokens.iter().position(is_end).map_or(tokens.len(), |end| end + 1)
}

fn leading_path(tokens: &[TokenTree]) -> Path {
    let mut path = vec![tokens[0].to_string()];
    let mut rest = &tokens[1..];
    while let [one, two, TokenTree::Ident(name), after @ ..] = rest
        && is(one, ":")
        && is(two, ":")
    {
        path.push(name.to_string());
        rest = after;
    }
    path
}
