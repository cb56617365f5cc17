// Solves a problem through the driver library, and prints its key, Ra1-a6.

#include <iostream>
#include <string>
#include <string_view>

#include "driver/batch.hpp"
#include "driver/tasks/solve_task.hpp"

int main() {
    const dawson::Inputs inputs{
        .loaded = {{"morphy", "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stipulation #2"}}};
    const dawson::SearchOptions options{.max_seconds = 60};

    std::string keys;
    const dawson::OutputCallbacks output{
        .write = [&](std::string_view text) { keys += text; },
        .write_error = [](std::string_view text) { std::cerr << text; }};
    const dawson::Status status = run_batch(inputs, options, dawson::solve_for_keys, output);

    std::cout << keys;
    return static_cast<int>(status);
}
