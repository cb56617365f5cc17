#include <string>
#include <string_view>

#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/notation_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/batch.hpp"
#include "driver/tasks/diagram_task.hpp"
#include "platform/console.hpp"

namespace dawson::cli {
namespace {

class DrawDiagram : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.choice("--format", format_, {"text", "svg", "latex"},
                         "What to write (default: text)");
        arguments.flag("--key", key_, "Solve each twin, and draw its keys as arrows (SVG only)");
        declare_changes(arguments, changes_);
        search_.declare(arguments);
    }

    Status run() override {
        if (key_ && format_ != "svg") throw InputError("--key needs --format svg");
        inputs_.options.needs_stipulation = changes_.needs_stipulation = key_;
        DiagramTask task(format());
        const Status status =
            run_batch(inputs_, search_, with_changes(changes_, [&](Job& job) { task.run(job); }));
        task.write_document([](std::string_view text) { print(text); });
        return status;
    }

private:
    [[nodiscard]] DiagramFormat format() const {
        if (format_ == "svg") return key_ ? DiagramFormat::svg_with_keys : DiagramFormat::svg;
        return format_ == "latex" ? DiagramFormat::latex : DiagramFormat::text;
    }

    InputFlags inputs_;
    SearchFlags search_;
    ProblemChanges changes_;
    std::string format_ = "text";
    bool key_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> diagram_command() { return std::make_shared<DrawDiagram>(); }

}  // namespace dawson::cli
