#include <cstddef>
#include <string_view>

#include "cli/arguments/input_flags.hpp"
#include "cli/arguments/search_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "driver/explore/find_task.hpp"
#include "platform/console.hpp"

namespace dawson::cli {
namespace {

class Find : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.parameters().front().help =
            "The problems to look for, then the collections; with --duplicates, only those";
        inputs_.options.needs_stipulation = false;
        arguments.flag("--duplicates", duplicates_,
                       "List the entries that repeat an earlier one's position");
        arguments.number("--count", count_, 1, 1000,
                         "The most anticipations to list for a problem (default: 5)");
        search_.declare(arguments);
        arguments.find("max-time")->help =
            "Stop solving a problem, to compare its play, after this long (default: 2)";
    }

    Status run() override { return duplicates_ ? find_duplicates() : find_anticipations(); }

private:
    Status find_duplicates() {
        DuplicateSearch search;
        const Status status = inputs_.for_each_problem([&](const ReadResult& entry) {
            print(search.add(entry));
            return Status::done;
        });
        print_error(search.summary());
        return status;
    }

    Status find_anticipations() {
        if (inputs_.files.size() < 2) {
            throw InputError(
                "expected a file with the problem, and then the collections to search");
        }
        InputFlags problems = inputs_;
        problems.files.resize(1);
        inputs_.files.erase(inputs_.files.begin());
        AnticipationSearch search(static_cast<std::size_t>(count_), search_);
        Status status = problems.for_each_problem([&](const ReadResult& entry) {
            search.look_for(entry);
            return Status::done;
        });
        if (search.empty()) return worst(status, Status::bad_input);
        status = worst(status, inputs_.for_each_problem([&](const ReadResult& entry) {
            search.compare_with(entry);
            return Status::done;
        }));
        search.write_results([](std::string_view text) { print(text); });
        print_error(search.summary());
        return status;
    }

    InputFlags inputs_;
    SearchFlags search_;
    bool duplicates_ = false;
    int count_ = 5;
};

}  // namespace

std::shared_ptr<Subcommand> find_command() { return std::make_shared<Find>(); }

}  // namespace dawson::cli
