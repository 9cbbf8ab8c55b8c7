//! A client that edits, with the engine that it talks to.

use serde_json::{Value, json};

use crate::client::{Client, Served};

/// A transform on the X axis.
pub fn at(x: f32) -> Value {
    json!([x, 0, 0, 0, 0, 0, 1, 1, 1, 1])
}

pub struct Page {
    pub served: Served,
    pub client: Client,
}

impl Page {
    pub fn of((served, client): (Served, Client)) -> Self {
        Self { served, client }
    }

    pub fn call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.served.call(&mut self.client, method, params)
    }

    pub fn edit(&mut self, world: u64, edits: Value) -> Result<Value, Value> {
        self.call(
            "edit",
            json!({ "world": world, "label": "step", "edits": edits }),
        )
    }

    pub fn act(&mut self, action: &str) {
        self.call("control", json!({ "action": action })).unwrap();
    }

    pub fn id(&mut self, name: &str) -> Value {
        self.served.id_of(&mut self.client, 0, name)
    }

    pub fn status(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        self.served.status(&mut self.client, test)
    }

    pub fn text(&mut self) -> String {
        self.served.engine.editor_mut().unwrap().to_text().unwrap()
    }

    pub fn content(&self, path: &str) -> std::path::PathBuf {
        self.served.project.path().join("content").join(path)
    }
}
