//! The `undermaze` program, which hands its arguments to [`undermaze::cli`].

fn main() -> std::process::ExitCode {
    undermaze::cli::main()
}
