#include "cli/arguments/resumable_command.hpp"

#include <charconv>
#include <optional>

#include "driver/batch.hpp"

namespace dawson::cli {
namespace {

ResultStore::Shard share_of(const std::string& text) {
    ResultStore::Shard shard{0, 0};
    const char* end = text.data() + text.size();
    const char* rest = std::from_chars(text.data(), end, shard.index).ptr;
    if (rest != end && *rest == '/') rest = std::from_chars(rest + 1, end, shard.count).ptr;
    if (rest != end || shard.index < 1 || shard.index > shard.count) {
        throw InputError("expected I/N with I from 1 to N, such as 2/8");
    }
    return {shard.index - 1, shard.count};
}

}  // namespace

void ResumableCommand::declare_splitting(Arguments& arguments) {
    arguments.text("--checkpoint", checkpoint_,
                   "Keep the progress in this file, and resume from it if it exists");
    arguments.seconds("--checkpoint-every", seconds_between_saves_,
                      "How often to write it (default: 30)");
    arguments.custom(
        "--shard", "I/N",
        [this](const std::string& text) {
            records_.store.shard = records_.enumeration_store.shard = share_of(text);
        },
        "Do the Ith of N shares of the work, and print a part for 'dawson merge'");
}

Status ResumableCommand::merge(const WorkFile& whole, const SearchFlags& flags) {
    adopt(whole.run_spec, flags);
    records_.store.is_merged = true;
    records_.add(whole);
    return run();
}

Status ResumableCommand::run_with_records(const RunSpec& run_spec, FunctionRef<Status()> work) {
    std::optional<Checkpoint> checkpoint;
    if (!checkpoint_.empty())
        checkpoint.emplace(checkpoint_, run_spec, records_, seconds_between_saves_);
    const Status status = work();
    if (is_shard() && status == Status::done)
        print(work_text(records_.as_file(WorkFile::Kind::part, run_spec)));
    return status;
}

void BatchCommand::declare_search(Arguments& arguments) {
    flags_.declare(arguments);
    declare_splitting(arguments);
}

void BatchCommand::adopt(const RunSpec& run_spec, const SearchFlags& flags) {
    if (run_spec.choices.size() != choices().size()) throw InputError("the parts are damaged");
    choose(run_spec.choices);
    inputs_.options.stipulation = run_spec.stipulation;
    inputs_.loaded = run_spec.inputs;
    flags_ = flags;
}

Status BatchCommand::run_jobs(const std::string& command, const std::function<void(Job&)>& work) {
    if (!needs_records()) return run_batch(inputs_, flags_, work);
    inputs_.load();
    const auto work_with_store = [&](Job& job) {
        job.limits.store = &records_.store;
        if (is_shard()) job.write = [](std::string_view /*text*/) {};
        work(job);
        if (!is_shard()) return;
        // What a share of the work comes to is no verdict: all but a stop is for the merge to say.
        job.when_delivered = nullptr;
        if (job.status != Status::stopped) job.status = Status::done;
    };
    return run_with_records({command, choices(), inputs_.options.stipulation, inputs_.loaded},
                            [&] { return run_batch(inputs_, flags_, work_with_store); });
}

}  // namespace dawson::cli
