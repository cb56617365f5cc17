#pragma once

#include <memory>
#include <string>

#include "cli/arguments/search_flags.hpp"
#include "compose/testing/parallel_units.hpp"
#include "platform/progress_bar.hpp"
#include "problem/problem.hpp"

// What the subcommands of `compose` share.

namespace dawson::cli {

struct ComposeFlags {
    /// Declares `--count`, `--json` and the flags of a search.
    void declare(Arguments& arguments, const std::string& default_count);

    SearchFlags search;
    int count = 0;  ///< 0 if it is not given.
    bool json = false;
};

/// One run: its limits, its progress bar, and its output, which is one file of problems.
class Studio {
public:
    /// The flags must outlive the studio.
    explicit Studio(const ComposeFlags& flags) : flags_(flags) {}

    /// For a search that starts now. `usual_seconds` is its limit without `--max-time`; 0 for none.
    Means means(double usual_seconds);
    [[nodiscard]] bool is_interrupted() const { return *flags_.search.stop; }

    /// See `as_problem`.
    void write(const Composition& made, const Problem* source = nullptr,
               const Composition* original = nullptr);
    /// Ends the file, and writes the notes.
    void close();

    /// For standard error. It waits for the next search or the end, so as not to split a problem.
    void note(const std::string& text);
    /// Notes what a search has tested and how many `finds` it made, and returns its status.
    Status report(const Labour& labour, std::uint64_t finds, const std::string& heading);

private:
    void flush_notes();

    const ComposeFlags& flags_;
    ProgressBar bar_;
    std::chrono::steady_clock::time_point start_;
    int written_ = 0;
    std::string notes_;
};

// In compose_new.cpp.
std::shared_ptr<Subcommand> compose_new_command();

}  // namespace dawson::cli
