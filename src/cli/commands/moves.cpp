#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/notation_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/batch.hpp"
#include "driver/tasks/moves_task.hpp"

namespace dawson::cli {
namespace {

class Moves : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        inputs_.options.needs_stipulation = false;
        arguments.flag("--paths", paths_, "Show the squares that each move passes");
        arguments.flag("--json", json_, "Write a line of JSON for each problem");
        declare_changes(arguments, changes_);
        arguments.time_limit(search_.max_seconds, TimeLimit::each_problem,
                             "Stop each problem after this long");
        search_.connect(arguments.watchdog());
    }

    Status run() override {
        const auto list = [this](Job& job) {
            json_ ? list_moves_as_json(job) : list_moves_as_text(job, paths_);
        };
        return run_batch(inputs_, search_, with_changes(changes_, list));
    }

private:
    InputFlags inputs_;
    SearchFlags search_;
    ProblemChanges changes_{.needs_stipulation = false};
    bool paths_ = false;
    bool json_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> moves_command() { return std::make_shared<Moves>(); }

}  // namespace dawson::cli
