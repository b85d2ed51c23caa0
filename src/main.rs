fn main() -> std::process::ExitCode {
    undermaze::cli::main()
}
