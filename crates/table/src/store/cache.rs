//! Results that take long to work out, a line of JSON for each. Whatever is lost here is only worked out again.

use std::io::Write;
use std::path::PathBuf;
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, private};

impl Store {
    /// Another version may work things out otherwise, so each has its own file.
    fn cache_file(&self, name: &str) -> PathBuf {
        self.home.0.join("cache").join(format!("{name}-{}.jsonl", env!("CARGO_PKG_VERSION")))
    }

    pub fn cached<T: DeserializeOwned>(&self, name: &str) -> Vec<T> {
        self.flush();
        let bytes = fs::read(self.cache_file(name)).unwrap_or_default();
        bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    pub fn add_to_cache<T: Serialize + Send + 'static>(&self, name: &str, results: Vec<T>) {
        let file = self.cache_file(name);
        self.add_to_record(move || {
            // Each line starts with its line end, so that one that was cut short spoils no other.
            let line = |result| Ok(format!("\n{}", serde_json::to_string(result)?));
            let lines = results.iter().map(line).collect::<io::Result<String>>()?;
            file.parent().map_or(Ok(()), private::create_private_folder)?;
            private::private_file().append(true).create(true).open(&file)?.write_all(lines.as_bytes())
        });
    }
}
