//! The `baccarat-spec` command.

fn main() -> std::process::ExitCode {
    baccarat_spec::run_command_line()
}
