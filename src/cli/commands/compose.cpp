#include <fmt/core.h>

#include "cli/arguments/compose_session.hpp"
#include "cli/arguments/input_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "compose/revise/revise.hpp"
#include "notation/long_notation.hpp"
#include "render/text/composition_text.hpp"

namespace dawson::cli {
namespace {

/// One of the ways to work on the user's problems.
struct Craft {
    const char* name;
    const char* summary;
    decltype(&repair) revise;
    int usual_count;  ///< 0 for all.
    bool makes_twins = false;
};

constexpr Craft crafts[] = {
    {"repair", "Find the smallest changes that remove the cooks and keep the play", repair, 10},
    {"economy", "Find the men that can go, or be replaced by lighter ones", economise, 0},
    {"twins", "Find the single changes that give a sound problem with another solution", find_twins,
     0, true},
};

class Revise : public Subcommand {
public:
    explicit Revise(const Craft& craft) : craft_(craft) {}

    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        flags_.declare(arguments,
                       craft_.usual_count == 0 ? "all" : std::to_string(craft_.usual_count));
    }

    Status run() override {
        // All is read first, so that Ctrl-C still ends a wait for input at once.
        std::vector<ReadResult> readings;
        Status status = inputs_.for_each_problem([&](const ReadResult& reading) {
            readings.push_back(reading);
            return Status::done;
        });
        Studio studio(flags_);
        for (const ReadResult& reading : readings) {
            for (const Twin& twin : reading.problem->twins) {
                status = worst(status, studio.is_interrupted() ? Status::stopped
                                                               : revise(studio, reading, twin));
            }
        }
        studio.close();
        return status;
    }

private:
    Status revise(Studio& studio, const ReadResult& reading, const Twin& twin) const try {
        const Problem& problem = *reading.problem;
        const Notation notation(twin.setting.diagram, problem.language);
        const MoveNotation spelling{problem.language,
                                    [&](const PlayedTurn& turn) { return notation.turn(turn); }};
        const Harvest harvest =
            craft_.revise(twin.setting, twin.intention, spelling,
                          flags_.count > 0 ? flags_.count : craft_.usual_count, studio.means(0));
        for (const Composition& made : harvest.compositions) {
            const bool is_twin = craft_.makes_twins && harvest.original && can_be_twin(made);
            studio.write(made, &problem, is_twin ? &*harvest.original : nullptr);
        }
        const bool needs_no_repair = craft_.revise == repair && harvest.original;
        return studio.report(
            harvest.labour,
            std::max<std::uint64_t>(harvest.labour.found, harvest.compositions.size()),
            fmt::format("{}:{}{}: {}", reading.source.file, reading.index, twin.label,
                        needs_no_repair ? "sound as it is; " : ""));
    } catch (const InputError& fault) {
        studio.note(diagnostic(reading.source, fault.at(twin.setting.place)));
        return Status::bad_input;
    }

    const Craft& craft_;
    InputFlags inputs_;
    ComposeFlags flags_;
};

class Compose : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.subcommand("new", "Find new sound problems", compose_new_command());
        for (const Craft& craft : crafts)
            arguments.subcommand(craft.name, craft.summary, std::make_shared<Revise>(craft));
    }

    Status run() override {
        throw InputError("compose needs one of new, repair, economy and twins");
    }
};

}  // namespace

std::shared_ptr<Subcommand> compose_command() { return std::make_shared<Compose>(); }

}  // namespace dawson::cli
