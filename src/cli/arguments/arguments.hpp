#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

// To add a subcommand, write a `Subcommand` in a file of its own and add a row to commands.cpp.

namespace CLI {
class App;
}

namespace dawson::cli {

/// The exit status.
enum class Status : std::uint8_t { done = 0, flawed = 1, bad_input = 2, stopped = 3 };

/// Bad input beats a stop, and a stop beats a flaw.
constexpr Status worst(Status a, Status b) {
    if (a == Status::bad_input || b == Status::bad_input) return Status::bad_input;
    return a > b ? a : b;
}

class Subcommand;

/// Declares what a subcommand takes. It keeps CLI11, which is slow to compile, in arguments.cpp.
/// A `name` without dashes is positional, and required unless it is a list. A variable keeps its
/// value if its option is not given.
class Arguments {
public:
    Arguments(CLI::App& app, Subcommand*& chosen) : app_(app), chosen_(chosen) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    void number(const std::string& name, int& value, int least, int most, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void choice(const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const std::string& help);
    /// Above zero, and maybe a fraction.
    void seconds(const std::string& name, double& value, const std::string& help);
    /// Any other value: `read` throws `InputError` for a bad one. `type` names it in the help.
    void custom(const std::string& name, const std::string& type,
                const std::function<void(const std::string&)>& read, const std::string& help);

    /// One of which must be chosen. They may nest: then only the innermost is run.
    void subcommand(const std::string& name, const std::string& summary,
                    const std::shared_ptr<Subcommand>& command);

private:
    CLI::App& app_;
    Subcommand*& chosen_;
};

class Subcommand {
public:
    virtual ~Subcommand() = default;
    virtual void declare(Arguments& arguments) = 0;
    /// An `InputError` that it throws is reported, with `Status::bad_input`.
    virtual Status run() = 0;
};

/// Declares every subcommand: see commands.cpp.
void declare_subcommands(Arguments& arguments);

/// Reads the command line and runs the subcommand that it names.
Status run_command_line(int count, const char* const* words);

}  // namespace dawson::cli
