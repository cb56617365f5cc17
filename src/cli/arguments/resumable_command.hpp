#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/search_flags.hpp"
#include "driver/checkpoint/checkpoint.hpp"

namespace dawson::cli {

/// A subcommand that can be resumed, split into shards and merged.
class ResumableCommand : public Subcommand {
public:
    /// Runs the errand with the answers that its shards have found.
    Status merge(const WorkFile& whole, const SearchFlags& flags);

protected:
    /// Declares `--checkpoint`, `--checkpoint-every` and `--shard`.
    void declare_splitting(Arguments& arguments);
    /// Takes on the errand and the flags, as if the command line had given them.
    virtual void adopt(const RunSpec& run_spec, const SearchFlags& flags) = 0;
    /// Does the work while the checkpoint is kept. If a shard is then done, it prints its part.
    Status run_with_records(const RunSpec& run_spec, FunctionRef<Status()> work);

    [[nodiscard]] bool is_shard() const { return records_.store.shard.has_value(); }
    [[nodiscard]] bool needs_records() const {
        return !checkpoint_.empty() || is_shard() || records_.store.is_merged;
    }

    StoredResults records_;

private:
    std::string checkpoint_;
    double seconds_between_saves_ = 30;
};

/// One that searches its inputs.
class BatchCommand : public ResumableCommand {
protected:
    /// Declares the search's flags, `--checkpoint` and `--shard`.
    void declare_search(Arguments& arguments);
    /// Like `run_batch`. A shard writes its part in place of the output.
    Status run_jobs(const std::string& command, const std::function<void(Job&)>& work);

    /// The values of the flags that bear on the output.
    [[nodiscard]] virtual std::vector<int> choices() const = 0;
    virtual void choose(const std::vector<int>& values) = 0;

    Inputs inputs_;

private:
    void adopt(const RunSpec& run_spec, const SearchFlags& flags) override;

    SearchFlags flags_;
};

}  // namespace dawson::cli
