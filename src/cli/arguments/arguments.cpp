#include <CLI/CLI.hpp>

#include "cli/arguments/quantities.hpp"
#include "cli/commands/command_table.hpp"
#include "core/input_error.hpp"
#include "language/keywords/keyword_table.hpp"
#include "platform/console.hpp"
#include "text/strings.hpp"

namespace dawson::cli {
namespace {

/// What may stand in the place of the last word. Nothing if that is a file or a free value.
std::vector<std::string> candidates_for(const CLI::App* app,
                                        const std::vector<std::string>& words) {
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        const auto named = app->get_subcommands(
            [&](const CLI::App* inner) { return inner->get_name() == words[index]; });
        if (!named.empty()) app = named[0];
    }
    const auto choices_of = [](const CLI::Option* option) {
        const std::string type = option->get_type_name();
        return type.find('|') == std::string::npos ? std::vector<std::string>{}
                                                   : CLI::detail::split(type, '|');
    };
    const std::string previous = words.size() > 1 ? words[words.size() - 2] : "";
    const CLI::Option* open =
        previous.starts_with('-') ? app->get_option_no_throw(previous) : nullptr;
    if (open != nullptr && open->get_items_expected_max() > 0) return choices_of(open);

    std::vector<std::string> candidates;
    for (const CLI::App* inner : app->get_subcommands({})) candidates.push_back(inner->get_name());
    for (const CLI::Option* option : app->get_options()) {
        if (option->get_positional()) {
            for (const std::string& choice : choices_of(option)) candidates.push_back(choice);
        } else if (words.back().starts_with('-')) {
            for (const std::string& name : option->get_lnames()) candidates.push_back("--" + name);
        }
    }
    return candidates;
}

/// Answers the scripts in completions/.
Status complete(const CLI::App& app, std::vector<std::string> words) {
    if (words.empty()) words.emplace_back();
    for (const std::string& candidate : candidates_for(&app, words)) {
        if (candidate.starts_with(words.back())) print(candidate + '\n');
    }
    return Status::done;
}

}  // namespace

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag_callback(
        name, [&value] { value = true; }, help);
}

void Arguments::custom(const std::string& name, const std::string& type,
                       const std::function<void(const std::string&)>& read,
                       const std::string& help) {
    const auto take = [name, read](const CLI::results_t& words) {
        try {
            read(words.back());
        } catch (const InputError& fault) {
            throw CLI::ValidationError(name, fault.what());
        }
        return true;
    };
    CLI::Option* option = app_.add_option(name, take, help)->type_name(type);
    if (name[0] == '-') {
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    } else {
        option->required();
    }
}

void Arguments::number(const std::string& name, int& value, int least, int most,
                       const std::string& help) {
    custom(
        name, "N",
        [&value, least, most](const auto& word) { value = read_count(word, least, most); }, help);
}

void Arguments::text(const std::string& name, std::string& value, const std::string& help) {
    custom(
        name, "TEXT", [&value](const std::string& word) { value = word; }, help);
}

void Arguments::texts(const std::string& name, std::vector<std::string>& values,
                      const std::string& help) {
    const auto take = [&values](const CLI::results_t& words) {
        values = words;
        return true;
    };
    app_.add_option(name, take, help)->expected(1, -1)->allow_extra_args(name[0] != '-');
}

void Arguments::choice(const std::string& name, std::string& value,
                       const std::vector<std::string>& choices, const std::string& help) {
    const auto read = [&value, choices](const std::string& word) {
        if (std::find(choices.begin(), choices.end(), word) == choices.end()) {
            throw InputError("expected " + quoted_alternatives({choices.begin(), choices.end()}) +
                             ", not " + in_quotes(word));
        }
        value = word;
    };
    custom(name, CLI::detail::join(choices, "|"), read, help);
}

void Arguments::seconds(const std::string& name, double& value, const std::string& help) {
    custom(
        name, "SECONDS", [&value](const auto& word) { value = read_seconds(word); }, help);
}

void Arguments::subcommand(const std::string& name, const std::string& summary,
                           const std::shared_ptr<Subcommand>& command) {
    app_.require_subcommand(1);
    CLI::App* inner = app_.add_subcommand(name, summary)->footer(examples_of(name));
    // CLI11 calls the innermost first. The callback also keeps the command alive.
    inner->callback([command, &chosen = chosen_] {
        if (chosen == nullptr) chosen = command.get();
    });
    Arguments arguments(*inner, chosen_);
    command->declare(arguments);
}

Status run_command_line(int count, const char* const* words) {
    CLI::App app("Dawson solves, checks and composes chess problems.", "dawson");
    app.set_version_flag("--version", "dawson " DAWSON_VERSION);
    Subcommand* chosen = nullptr;
    Arguments arguments(app, chosen);
    declare_subcommands(arguments);
    if (count > 1 && words[1] == std::string_view("--complete")) {
        return complete(app, {words + 2, words + count});
    }
    app.footer(
        "Without a FILE, or with '-', the input is standard input.\n"
        "'dawson [-maxmem M] [-maxtime S] [-regression] [FILE]' is Popeye's command line.\n"
        "Exit status: 0 done, 1 a flaw was found, 2 bad input or usage, 3 stopped early.\n"
        "'man dawson' says more, and 'man 5 dawson' describes the input.\n\n" +
        examples_of("dawson"));
    try {
        app.parse(count, words);
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        app.exit(request, answer);
        print(answer.str());
        return Status::done;
    } catch (const CLI::ParseError& fault) {
        const auto named = app.get_subcommands();
        const std::string command = named.empty() ? "" : named[0]->get_name() + ' ';
        const std::vector<std::string> strays = app.remaining(true);
        throw InputError((strays.empty() ? fault.what() : "unexpected " + in_quotes(strays[0])) +
                         "; see 'dawson " + command + "--help'");
    }
    return chosen->run();
}

}  // namespace dawson::cli
