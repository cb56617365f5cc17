#pragma once

#include <cstddef>
#include <optional>

#include "grammar/keywords.hpp"
#include "language/builder/board_and_kind_declarations.hpp"
#include "language/builder/problem_builder.hpp"

namespace dawson {

/// What the grammar's actions work on while one problem is parsed.
///
/// `Board`, `Define` and a shape among the conditions give squares and codes their meaning, and may
/// stand after them. So the problem is built on an assumed board, and an error in building is held
/// back until the end of the text shows whether that board was the right one.
class ParseState {
public:
    /// `board` is the one that `Board` changes, and `assumed` the empty diagram to build on.
    ParseState(const Board& board, const Diagram& assumed, Language language)
        : declarations_(board), problem_(assumed, language) {}

    template <class Step>
    void declare(Step step) {
        run(declaration_error_, [&] { step(declarations_); });
    }
    template <class Step>
    void build(Step step) {
        run(build_error_, [&] { step(problem_); });
    }

    void start_keyword(Topic topic, std::size_t row, const Token& word) {
        if (topic == Topic::shape) declarations_.start_shape(shape_catalogue()[row].shape);
        build([&](ProblemBuilder& problem) { problem.start_keyword(topic, row, word); });
    }
    /// For `Board` in a twin.
    void change_board() {
        const BoardChange change = declarations_.take_board_change();
        build([&](ProblemBuilder& problem) { problem.change_board(change); });
    }

    // Each throws the error that it has held back.
    [[nodiscard]] const Declarations& declarations() const {
        if (declaration_error_) throw InputError(*declaration_error_);
        return declarations_;
    }
    ProblemBuilder& problem() {
        if (build_error_) throw InputError(*build_error_);
        return problem_;
    }

private:
    template <class Step>
    static void run(std::optional<InputError>& first_error, Step step) {
        try {
            if (!first_error) step();
        } catch (const InputError& error) {
            first_error = error;
        }
    }

    Declarations declarations_;
    ProblemBuilder problem_;
    std::optional<InputError> declaration_error_;
    std::optional<InputError> build_error_;
};

}  // namespace dawson
