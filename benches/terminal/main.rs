//! The real binary in a pseudo-terminal, beside NetHack and Crawl where Debian's `nethack-console`
//! and `crawl` are installed: `cargo bench --bench terminal`.

#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    games::compare();
}
