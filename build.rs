//! The files of these folders are built into the binary, so adding one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=saves");
    println!("cargo::rerun-if-changed=assets/lessons");
}
