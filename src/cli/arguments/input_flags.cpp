#include "cli/arguments/input_flags.hpp"

#include <string>

#include "language/reader/problem_parts.hpp"
#include "platform/console.hpp"

namespace dawson::cli {
namespace {

/// Refuses a bad value as a fault of the command line, and not once for each problem.
void validate_when_read(Parameter& parameter, const ReadOptions& options) {
    parameter.read = [read = parameter.read, &options](const std::string& word) {
        read(word);
        validate(options);
    };
}

}  // namespace

void InputFlags::declare(Arguments& arguments) {
    arguments.texts("FILE", files, "Problems; without any, or with '-', standard input");
    arguments.text("-s,--stipulation", options.stipulation,
                   "For problems without one, such as lines of FEN");
    validate_when_read(arguments.texts("--condition", options.conditions,
                                       "A fairy condition for every problem; may be repeated"),
                       options);
    validate_when_read(arguments.text("--board", options.board,
                                      "For problems that name none: a size, a shape or both"),
                       options);
    declare_encoding(arguments);
}

void InputFlags::declare_encoding(Arguments& arguments) {
    validate_when_read(arguments.text("--encoding", options.encoding,
                                      "The input's encoding, such as KOI8-R (default: detected)"),
                       options);
    stop = &arguments.stop_flag();
}

Status InputFlags::for_each_problem(FunctionRef<Status(const ReadResult&)> visit) const {
    Status status = Status::done;
    for_each_entry([&](const ReadResult& entry) {
        print_error(entry_messages(entry));
        if (entry.error) status = Status::bad_input;
        if (!entry.problem) return;
        try {
            status = worst(status, visit(entry));
        } catch (const InputError& fault) {
            print_error(diagnostic(entry.source, fault.at(entry.problem->base().place)));
            status = Status::bad_input;
        }
    });
    return status;
}

}  // namespace dawson::cli
