#include "cli/arguments/input_flags.hpp"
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
        arguments.time_limit(search_.max_seconds, TimeLimit::each_problem,
                             "Stop each problem after this long");
        search_.connect(arguments.watchdog());
    }

    Status run() override {
        if (json_) return run_batch(inputs_, search_, list_moves_as_json);
        return run_batch(inputs_, search_, [this](Job& job) { list_moves_as_text(job, paths_); });
    }

private:
    InputFlags inputs_;
    SearchFlags search_;
    bool paths_ = false;
    bool json_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> moves_command() { return std::make_shared<Moves>(); }

}  // namespace dawson::cli
