#include "cli/arguments/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/arguments/flag_values.hpp"
#include "core/input_error.hpp"
#include "language/keywords/keyword_table.hpp"
#include "platform/signal_watchdog.hpp"
#include "text/strings.hpp"

namespace dawson::cli {

void Parameter::set(const std::string& value) {
    read(value);
    if (arity != Arity::many) given.clear();
    if (arity != Arity::one || value != default_value) given.push_back(value);
}

std::string Parameter::long_name() const {
    return is_positional() ? "" : name.substr(name.find("--") + 2);
}

Parameter& Arguments::custom(const std::string& name, const std::string& type,
                             const std::function<void(const std::string&)>& read,
                             const std::string& help) {
    parameters_.push_back({name, Parameter::Arity::one, type, help, read});
    return parameters_.back();
}

Parameter& Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    const auto read = [&value](const std::string& /*word*/) { value = true; };
    Parameter& parameter = custom(name, "", read, help);
    parameter.arity = Parameter::Arity::none;
    return parameter;
}

Parameter& Arguments::number(const std::string& name, int& value, int least, int most,
                             const std::string& help) {
    const auto read = [&value, least, most](const std::string& word) {
        value = read_count(word, least, most);
    };
    Parameter& parameter = custom(name, "N", read, help);
    parameter.default_value = std::to_string(value);
    return parameter;
}

Parameter& Arguments::text(const std::string& name, std::string& value, const std::string& help) {
    const auto read = [&value](const std::string& word) { value = word; };
    Parameter& parameter = custom(name, "TEXT", read, help);
    parameter.default_value = value;
    return parameter;
}

Parameter& Arguments::texts(const std::string& name, std::vector<std::string>& values,
                            const std::string& help) {
    const auto read = [&values](const std::string& word) { values.push_back(word); };
    Parameter& parameter = custom(name, name.starts_with('-') ? "TEXT" : "", read, help);
    parameter.arity = Parameter::Arity::many;
    return parameter;
}

Parameter& Arguments::choice(const std::string& name, std::string& value,
                             const std::vector<std::string>& choices, const std::string& help) {
    const auto read = [&value, choices](const std::string& word) {
        if (std::ranges::find(choices, word) == choices.end()) {
            throw InputError("expected " + quoted_alternatives({choices.begin(), choices.end()}) +
                             ", not " + in_quotes(word));
        }
        value = word;
    };
    Parameter& parameter = custom(name, fmt::to_string(fmt::join(choices, "|")), read, help);
    parameter.default_value = value;
    return parameter;
}

Parameter& Arguments::seconds(const std::string& name, double& value, const std::string& help) {
    const auto read = [&value](const std::string& word) { value = read_seconds(word); };
    return custom(name, "SECONDS", read, help);
}

void Arguments::time_limit(double& seconds, TimeLimit scope, const std::string& help) {
    const auto read = [this, &seconds, scope](const std::string& word) {
        seconds = read_seconds(word);
        watchdog_.limit_blocked_output(seconds);
        if (scope == TimeLimit::whole_run) watchdog_.stop_after(seconds);
    };
    custom("--max-time", "SECONDS", read, help).shapes_output = false;
}

void Arguments::subcommand(const std::string& name, const std::string& summary,
                           const std::shared_ptr<Subcommand>& command) {
    const auto inner = std::make_shared<Arguments>(watchdog_);
    subcommands_.push_back({name, summary, command, inner});
    command->declare(*inner);
    if (!inner->subcommands_.empty()) return;
    if (inner->find("max-time") == nullptr) {
        inner->time_limit(inner->run_seconds_, TimeLimit::whole_run, "Stop after this long");
    }
    if (inner->find("hash") == nullptr) {
        const auto check_size = [](const std::string& word) { read_size(word, 'M'); };
        inner->custom("--hash", "SIZE", check_size, "Accepted; it does not apply to this command");
    }
}

Parameter* Arguments::find(const std::string& long_name) {
    const auto found = std::ranges::find(parameters_, long_name, &Parameter::long_name);
    return found == parameters_.end() ? nullptr : &*found;
}

const std::atomic<bool>& Arguments::stop_flag() const { return watchdog_.stop_flag(); }

}  // namespace dawson::cli
