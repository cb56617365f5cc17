#include <string>
#include <string_view>

#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/notation_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/batch.hpp"
#include "driver/publish/column_task.hpp"
#include "platform/console.hpp"

namespace dawson::cli {
namespace {

class SetColumn : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.choice("--format", format_, {"html", "latex", "svg"},
                         "What to write (default: html)");
        arguments.text("--title", spec_.title, "The heading of the column");
        arguments.number("--first", spec_.first_number, 1, 1'000'000,
                         "The number of the first diagram (default: 1)");
        declare_notation(arguments, spec_.style);
        declare_language(arguments, spec_.language);
        declare_solution_count(arguments, spec_.criteria);
        search_.declare(arguments);
    }

    Status run() override {
        spec_.format = format_ == "html"    ? ColumnFormat::html
                       : format_ == "latex" ? ColumnFormat::latex
                                            : ColumnFormat::svg;
        ColumnTask task(spec_);
        const auto set = [&](Job& job) { task.run(job); };
        const Status status =
            run_batch(inputs_, search_, with_changes({.language = spec_.language}, set));
        task.write_document([](std::string_view text) { print(text); });
        return status;
    }

private:
    InputFlags inputs_;
    SearchFlags search_;
    ColumnSpec spec_;
    std::string format_ = "html";
};

}  // namespace

std::shared_ptr<Subcommand> column_command() { return std::make_shared<SetColumn>(); }

}  // namespace dawson::cli
