fn main() -> std::process::ExitCode {
    overlap_lab::run()
}
