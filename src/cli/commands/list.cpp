#include <fmt/core.h>

#include "cli/commands/command_table.hpp"
#include "platform/console.hpp"
#include "render/glossary/glossary.hpp"

namespace dawson::cli {
namespace {

class List : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.choice("WHAT", section_, glossary_sections(), "What to list");
        arguments.flag("--all", all_, "Also list Popeye's words that Dawson does not play");
    }

    Status run() override {
        std::vector<GlossaryEntry> entries = glossary();
        std::erase_if(entries, [&](const GlossaryEntry& entry) {
            return entry.section != section_ || (!entry.is_played && !all_);
        });
        std::size_t width = 0;
        for (const GlossaryEntry& entry : entries)
            width = std::max(width, entry.name.english.size());
        std::string text;
        for (const GlossaryEntry& entry : entries) {
            text += fmt::format("{:<{}}  {}\n", entry.name.english, width, glossary_summary(entry));
        }
        print(text);
        return Status::done;
    }

private:
    std::string section_;
    bool all_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> list_command() { return std::make_shared<List>(); }

}  // namespace dawson::cli
