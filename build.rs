//! The files of this folder are built into the binary, so adding one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=saves");
}
