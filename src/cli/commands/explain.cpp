#include "cli/commands/command_table.hpp"
#include "platform/console.hpp"
#include "render/glossary/glossary.hpp"
#include "render/text/walk_diagram.hpp"

namespace dawson::cli {
namespace {

class Explain : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.text("WORD", word_,
                       "A keyword in any of the three languages, or a man's code or name");
    }

    Status run() override {
        std::string text;
        for (const GlossaryEntry& entry : find_glossary_entries(word_)) {
            text += (text.empty() ? "" : "\n") + glossary_article(entry);
            if (entry.kind == Kind::none) continue;
            text += '\n';
            if (const auto sample = sample_moves(entry.kind)) text += walk_diagram(*sample);
        }
        print(text);
        return Status::done;
    }

private:
    std::string word_;
};

}  // namespace

std::shared_ptr<Subcommand> explain_command() { return std::make_shared<Explain>(); }

}  // namespace dawson::cli
