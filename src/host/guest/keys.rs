pub use crate::ui::KeyReader;
