#include <algorithm>
#include <string>
#include <utility>

#include "cli/arguments/input_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "formats/epd/epd_writer.hpp"
#include "formats/olive/olive_writer.hpp"
#include "formats/problem_json/json_writer.hpp"
#include "formats/translation.hpp"
#include "language/writer/problem_writer.hpp"
#include "platform/console.hpp"
#include "text/diagnostic.hpp"

namespace dawson::cli {
namespace {

class Convert : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        inputs_.options.needs_stipulation = false;
        arguments.choice("--to", format_, {"popeye", "fen", "epd", "olv", "json"},
                         "The format to write (default: popeye)");
    }

    Status run() override {
        const Status status = inputs_.for_each_problem([&](const ReadResult& reading) {
            print(converted(in_english(*reading.problem)));
            warn_of_loss(reading);
            return Status::done;
        });
        if (is_open_) print("EndProblem\n");
        return status;
    }

private:
    /// What the format leaves out of a twin; null if nothing. A FEN is asked for the position
    /// alone.
    [[nodiscard]] const char* loss_in(const Twin& twin, const Stipulation& of_diagram) const {
        if (format_ != "epd" && format_ != "olv") return nullptr;
        const Intention& intention = twin.intention;
        const Stipulation& stipulation = twin.setting.stipulation;
        if (!intention.lines.empty()) return "the intended play beyond its first moves";
        if (format_ == "olv") {
            const bool has_own_marks = stipulation.has_set_play != of_diagram.has_set_play ||
                                       stipulation.tries != of_diagram.tries;
            return has_own_marks ? "a twin's own marks for set play and tries" : nullptr;
        }
        const int keys = std::max(static_cast<int>(intention.keys.size()), 1);
        if (intention.solutions.value_or(keys) != keys || !intention.branching.empty())
            return "the number of solutions";
        const bool has_phases =
            !intention.tries.empty() || stipulation.tries > 0 || stipulation.has_set_play;
        return has_phases ? "tries and set play" : nullptr;
    }

    void warn_of_loss(const ReadResult& reading) const {
        for (const Twin& twin : reading.problem->twins) {
            const char* loss = loss_in(twin, reading.problem->base().stipulation);
            if (loss == nullptr) continue;
            const InputError warning("--to " + format_ + " leaves out " + loss, twin.setting.place);
            return print_error(diagnostic(reading.source, warning, "warning"));
        }
    }

    std::string converted(const Problem& problem) {
        if (format_ == "fen") return fen_lines(problem);
        if (format_ == "epd") return epd_lines(problem);
        if (format_ == "olv") return olive_document(problem);
        if (format_ == "json") return json_line(problem);
        // Popeye stops at the first `EndProblem`, so the problems are chained.
        const std::string commands = problem_commands(problem);
        return (std::exchange(is_open_, true) ? "NextProblem\n" : "BeginProblem\n") + commands;
    }

    InputFlags inputs_;
    std::string format_ = "popeye";
    bool is_open_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> convert_command() { return std::make_shared<Convert>(); }

}  // namespace dawson::cli
