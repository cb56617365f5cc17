#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "driver/exit_status.hpp"

namespace dawson {
class Watchdog;
}

namespace dawson::cli {

class Arguments;

/// To add a subcommand, derive from this in a file of commands/, and add a row to its table.
class Subcommand {
public:
    virtual ~Subcommand() = default;
    /// The arguments outlive the call of `run`.
    virtual void declare(Arguments& arguments) = 0;
    /// An `InputError` or `Stopped` that it throws is reported, with the status that fits.
    virtual Status run() = 0;
};

/// One option or positional argument.
struct Parameter {
    enum class Arity : std::uint8_t { none, one, many };

    std::string name;  ///< `-s,--stipulation`, `--json` or `FILE`.
    Arity arity = Arity::one;
    std::string type;  ///< What the help calls its value; choices are joined by `|`.
    std::string help;
    /// Takes one value, or an empty text for a switch. Throws `InputError` for a bad one.
    std::function<void(const std::string&)> read;
    std::string default_value;
    /// Checkpoints and shards record the options that shape the output, and `merge` restores them.
    bool shapes_output = true;
    std::vector<std::string> given;  ///< The values that it got, unless that was its default.

    void set(const std::string& value);
    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
    /// Without the dashes; empty if it is positional.
    [[nodiscard]] std::string long_name() const;
};

/// What `--max-time` limits.
enum class TimeLimit : std::uint8_t { each_problem, whole_run };

/// The parameters of a subcommand, as plain data that command_line.cpp hands to CLI11. A `name`
/// without dashes is positional, and required unless it is a list. A variable keeps its value if
/// its option is not given.
class Arguments {
public:
    struct Nested {
        std::string name;
        std::string summary;
        std::shared_ptr<Subcommand> command;
        std::shared_ptr<Arguments> arguments;
    };

    explicit Arguments(Watchdog& watchdog) : watchdog_(watchdog) {}

    Parameter& flag(const std::string& name, bool& value, const std::string& help);
    Parameter& number(const std::string& name, int& value, int least, int most,
                      const std::string& help);
    Parameter& text(const std::string& name, std::string& value, const std::string& help);
    Parameter& texts(const std::string& name, std::vector<std::string>& values,
                     const std::string& help);
    Parameter& choice(const std::string& name, std::string& value,
                      const std::vector<std::string>& choices, const std::string& help);
    /// Above zero, and maybe a fraction.
    Parameter& seconds(const std::string& name, double& value, const std::string& help);
    /// Any other value; see `Parameter` for `type` and `read`.
    Parameter& custom(const std::string& name, const std::string& type,
                      const std::function<void(const std::string&)>& read, const std::string& help);
    /// Declares `--max-time`, and passes its value on to the watchdog too.
    void time_limit(double& seconds, TimeLimit scope, const std::string& help);

    /// Adds one to those of which one must be chosen. They may nest, and then only the innermost
    /// is run. One that does not declare `--max-time` or `--hash` is given them.
    void subcommand(const std::string& name, const std::string& summary,
                    const std::shared_ptr<Subcommand>& command);

    [[nodiscard]] std::deque<Parameter>& parameters() { return parameters_; }
    [[nodiscard]] const std::vector<Nested>& subcommands() const { return subcommands_; }
    /// The option with this long name, or null.
    [[nodiscard]] Parameter* find(const std::string& long_name);

    [[nodiscard]] Watchdog& watchdog() const { return watchdog_; }
    /// Raised by SIGINT, SIGTERM and a time limit on the whole run.
    [[nodiscard]] const std::atomic<bool>& stop_flag() const;

private:
    Watchdog& watchdog_;
    std::deque<Parameter> parameters_;
    std::vector<Nested> subcommands_;
    double run_seconds_ = 0;  ///< The `--max-time` of a command that does not declare its own.
};

}  // namespace dawson::cli
