#include <fmt/core.h>

#include <map>
#include <utility>

#include "cli/arguments/resumable_command.hpp"
#include "cli/commands/command_table.hpp"
#include "cli/compose_session.hpp"

namespace dawson::cli {
namespace {

class Merge : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("PART", parts_, "What each shard printed, in any order");
        flags_.declare(arguments);
    }

    Status run() override {
        if (parts_.empty()) throw InputError("name the part of each shard");
        WorkFile whole = read_work_file(parts_.front(), WorkFile::Kind::part);
        std::map<int, std::string> owners{{whole.shard.index, parts_.front()}};
        for (auto path = parts_.begin() + 1; path != parts_.end(); ++path) {
            const WorkFile part = read_work_file(*path, WorkFile::Kind::part);
            if (part.run_spec != whole.run_spec || part.shard.count != whole.shard.count) {
                throw InputError(fmt::format("'{}' and '{}' belong to different inputs or commands",
                                             parts_.front(), *path));
            }
            const auto [owner, is_new] = owners.try_emplace(part.shard.index, *path);
            if (!is_new) {
                throw InputError(fmt::format("'{}' and '{}' are both shard {}", owner->second,
                                             *path, part.shard.index + 1));
            }
            for (const auto& [key, entry] : part.entries) {
                ResultStore::merge_entry(whole.entries, key, entry);
            }
            whole.unit_results.insert(part.unit_results.begin(), part.unit_results.end());
        }
        for (int index = 0; index < whole.shard.count; ++index) {
            if (owners.contains(index)) continue;
            throw InputError(fmt::format("shard {}/{} is missing", index + 1, whole.shard.count));
        }
        return std::static_pointer_cast<ResumableCommand>(command_of(whole.run_spec))
            ->merge(whole, flags_);
    }

private:
    static std::shared_ptr<Subcommand> command_of(const RunSpec& run_spec) {
        if (run_spec.command == "solve") return solve_command();
        if (run_spec.command == "check") return check_command();
        if (run_spec.command == "compose") return compose_new_command();
        throw InputError("the parts are of a command that this version cannot merge");
    }

    std::vector<std::string> parts_;
    SearchFlags flags_;
};

}  // namespace

std::shared_ptr<Subcommand> merge_command() { return std::make_shared<Merge>(); }

}  // namespace dawson::cli
