#include <string>
#include <vector>

#include "analysis/explore/move_player.hpp"
#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/notation_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/batch.hpp"
#include "driver/explore/why_task.hpp"

namespace dawson::cli {
namespace {

class Why : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        const auto read_moves = [this](const std::string& text) {
            moves_ = read_line_of_moves(text);
        };
        arguments.custom("MOVE", "", read_moves,
                         "A first move, a defence, or a line that ends in the move to explain");
        inputs_.declare(arguments);
        declare_changes(arguments, changes_);
        declare_notation(arguments, style_);
        search_.declare(arguments);
    }

    Status run() override {
        moves_.insert(moves_.begin(), changes_.after.begin(), changes_.after.end());
        const auto explain = [this](Job& job) { write_explanations(job, moves_, style_); };
        return run_batch(inputs_, search_, with_changes({.language = changes_.language}, explain));
    }

private:
    std::vector<WrittenMove> moves_;
    InputFlags inputs_;
    ProblemChanges changes_;
    MoveStyle style_ = MoveStyle::long_form;
    SearchFlags search_;
};

}  // namespace

std::shared_ptr<Subcommand> why_command() { return std::make_shared<Why>(); }

}  // namespace dawson::cli
