#pragma once

#include <string>

#include "cli/arguments/search_flags.hpp"
#include "driver/compose/compose_run.hpp"

namespace dawson::cli {

/// The options that the subcommands of `compose` share.
class ComposeFlags {
public:
    /// Declares `--count`, `--json` and the flags of a search.
    void declare(Arguments& arguments, const std::string& default_count) {
        arguments.number("--count", count_, 1, 1'000'000,
                         "How many problems to print (default: " + default_count + ")");
        arguments.flag("--json", json_, "Write a line of JSON for each problem");
        search_.declare(arguments);
    }

    [[nodiscard]] ComposeOptions options() const { return {search_, count_, json_}; }

private:
    SearchFlags search_;
    int count_ = 0;
    bool json_ = false;
};

}  // namespace dawson::cli
