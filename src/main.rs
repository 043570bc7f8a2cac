//! The `cardtable` program.

fn main() -> std::process::ExitCode {
    cardtable::run()
}
