#pragma once

#include <unistd.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "search/endgame/endgame_solver.hpp"

namespace dawson::test {

inline std::vector<Man> men_on_board(const Position& position) {
    std::vector<Man> men;
    position.occupied().for_each([&](Square square) {
        if (position.at(square).is_man()) men.push_back(position.at(square));
    });
    return men;
}

/// An `EndgameSolver` that has begun on the men of the rules' start.
struct BegunEnding {
    enum class Method { tables, search, graph };

    BegunEnding(const std::shared_ptr<const Rules>& rules, Objective objective, Method method) {
        solver.resources = {.bytes = std::size_t{1} << 29, .counter = &counter};
        solver.begin({.rules = rules,
                      .objective = objective,
                      .men = men_on_board(rules->start),
                      .uses_tables = method != Method::graph,
                      .may_search = method == Method::search});
    }

    NodeCounter counter;
    EndgameSolver solver;
};

/// An empty folder, which is removed at the end.
struct ScratchFolder {
    ScratchFolder() {
        if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path); }

    [[nodiscard]] std::vector<std::filesystem::path> files() const {
        return {std::filesystem::directory_iterator(path), std::filesystem::directory_iterator()};
    }

    std::string path = std::filesystem::temp_directory_path() / "dawson-cache-XXXXXX";
};

}  // namespace dawson::test
