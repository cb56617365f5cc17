#pragma once

#include <chrono>
#include <string>

#include "compose/testing/parallel_units.hpp"
#include "core/thread_pool.hpp"
#include "driver/exit_status.hpp"
#include "driver/inputs.hpp"
#include "driver/output_callbacks.hpp"
#include "driver/search_options.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// What all the composer's commands take.
struct ComposeOptions {
    SearchOptions search;
    int count = 0;  ///< How many problems to write; 0 for the command's default.
    bool json = false;
    bool fairy_twins = false;  ///< A twin may bring in a condition.
};

/// One run of the composer: its threads and limits, and its output, which is one file of problems.
class ComposeRun {
public:
    /// The options and the output must outlive the run.
    ComposeRun(const ComposeOptions& options, const OutputCallbacks& output)
        : options_(options), output_(output), pool_(options.search.resources.threads) {}

    /// For a search that starts now. `usual_seconds` is its limit without `--max-time`; 0 for none.
    ComposeContext start_search(double usual_seconds = 0);
    /// By a signal, which ends the whole run, and not by the time limit of one search.
    [[nodiscard]] bool is_interrupted() const;

    /// See `as_problem` for `source` and `original`.
    void write(const Composition& made, const Problem* source = nullptr,
               const Composition* original = nullptr);
    /// Adds a message. It waits for the next search or the end, so as not to split a problem.
    void note(const std::string& text) { notes_ += text; }
    /// Notes what a search has tested and found, and returns its status.
    Status report(const ComposeResults& results, const std::string& heading);
    /// Does the work for each twin of each problem, notes its errors, and closes the run. Returns
    /// the worst status.
    Status for_each_twin(const Inputs& inputs,
                         FunctionRef<Status(const ReadResult&, const Twin&)> work);
    /// Ends the file, and writes the notes.
    void close();
    void write_notes();

private:
    const ComposeOptions& options_;
    const OutputCallbacks& output_;
    ThreadPool pool_;
    std::chrono::steady_clock::time_point start_;
    int written_ = 0;
    std::string notes_;
};

}  // namespace dawson
