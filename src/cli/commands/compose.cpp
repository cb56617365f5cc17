#include <memory>
#include <string>

#include "cli/arguments/compose_flags.hpp"
#include "cli/arguments/input_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/compose/revise_problems.hpp"

namespace dawson::cli {
namespace {

class ReviseCommand : public Subcommand {
public:
    explicit ReviseCommand(ReviseMode mode) : mode_(mode) {}

    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        flags_.declare(arguments,
                       mode_ == ReviseMode::repair ? std::to_string(usual_repair_count) : "all");
        if (mode_ == ReviseMode::twins)
            arguments.flag("--fairy", fairy_twins_, "Also try twins that add a fairy condition");
    }

    Status run() override {
        ComposeOptions options = flags_.options();
        options.fairy_twins = fairy_twins_;
        return revise_problems(mode_, inputs_, options);
    }

private:
    ReviseMode mode_;
    InputFlags inputs_;
    ComposeFlags flags_;
    bool fairy_twins_ = false;
};

class ComposeCommand : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.subcommand("new", "Find new sound problems", compose_new_command());
        arguments.subcommand("repair",
                             "Find the smallest changes that remove the cooks and keep the play",
                             std::make_shared<ReviseCommand>(ReviseMode::repair));
        arguments.subcommand("economy", "Find the men that can go, or be replaced by lighter ones",
                             std::make_shared<ReviseCommand>(ReviseMode::economy));
        arguments.subcommand(
            "twins", "Find the single changes that give a sound problem with another solution",
            std::make_shared<ReviseCommand>(ReviseMode::twins));
    }

    Status run() override {
        throw InputError("compose needs one of new, repair, economy and twins");
    }
};

}  // namespace

std::shared_ptr<Subcommand> compose_command() { return std::make_shared<ComposeCommand>(); }

}  // namespace dawson::cli
