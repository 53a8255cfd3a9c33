//! Hands `gadget!` calls to the macro's own front end, each after the calls that it uses.

use super::outline::CallId;
use super::project::Project;
use lonehand_codegen::gadget::{Export, Sheet};
use proc_macro2::TokenStream;
use std::collections::BTreeMap;

/// Reading calls itself once for each call that waits for another.
const MAX_WAITING: usize = 64;

pub struct Sheets {
    pub project: Project,
    /// The calls read so far.
    pub read: BTreeMap<CallId, Sheet>,
    /// The calls being read, each of which needs the next.
    waiting: Vec<CallId>,
    /// Rewrites the tokens of each call before it is read.
    prepare: fn(TokenStream) -> TokenStream,
}

impl Sheets {
    pub fn new(project: Project, prepare: fn(TokenStream) -> TokenStream) -> Self {
        Self {
            project,
            read: BTreeMap::new(),
            waiting: Vec::new(),
            prepare,
        }
    }

    pub fn read(&mut self, call: CallId) -> &Sheet {
        if !self.read.contains_key(&call) {
            let tokens = (self.prepare)(self.project.outline.call(call).tokens.clone());
            self.waiting.push(call);
            let sheet = Sheet::read(tokens, &mut |path| self.export(call, path));
            self.waiting.pop();
            self.read.insert(call, sheet);
        }
        &self.read[&call]
    }

    fn export(&mut self, from: CallId, path: &str) -> Result<Export, String> {
        let names = path.split("::").map(|name| name.trim_start_matches("r#"));
        let names: Vec<String> = names.map(str::to_owned).collect();
        let (call, name) = self.project.resolve(from, &names)?;
        if self.waiting.contains(&call) {
            return Err(format!(
                "`{path}` is in a `gadget!` that needs this one, which makes a circle"
            ));
        }
        if self.waiting.len() == MAX_WAITING {
            return Err(format!(
                "`{path}` is behind more than {MAX_WAITING} other `gadget!` calls"
            ));
        }
        let sheet = self.read(call);
        let raw_name = format!("r#{name}");
        let export = sheet.export(&name).or_else(|| sheet.export(&raw_name));
        export.ok_or_else(|| format!("`{name}` has errors where it is defined"))
    }
}
