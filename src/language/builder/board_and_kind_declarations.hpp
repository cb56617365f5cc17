#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "problem/diagram.hpp"
#include "text/token.hpp"

namespace dawson {

/// What follows `Board`: a size, a shape or both.
struct BoardChange {
    std::optional<Token> size;
    std::optional<Shape> shape;
    SourcePlace shape_place;

    /// What the change does not name stays as it is. Throws `InputError`.
    [[nodiscard]] Board applied_to(const Board& board) const;
};

/// Gathers the commands that give squares and codes their meaning: `Board`, `Define`, and a shape
/// among the conditions. Its methods throw `InputError`.
class Declarations {
public:
    explicit Declarations(const Board& board) : board_(board) {}

    /// Notes the shape that a keyword names, for `set_shape` or `add_shape_condition`.
    void start_shape(Shape shape) { named_shape_ = shape; }
    void add_shape_condition(const Token& word);

    void set_size(const Token& size) { change_.size = size; }
    void set_shape(const Token& word);
    BoardChange take_board_change() { return std::exchange(change_, {}); }
    void declare_board() { board_ = take_board_change().applied_to(board_); }

    void start_definition(const Token& code);
    void end_definition(const Token& betza);

    /// The empty diagram that the declarations describe. The language says which codes are taken.
    [[nodiscard]] Diagram diagram(Language language) const;
    /// Adds the defined kinds.
    void define_kinds(PieceTypes& piece_types, Language language) const;
    /// The shape of the board apart from the conditions.
    [[nodiscard]] Shape own_shape() const { return board_.shape(); }

private:
    Board board_;
    Shape named_shape_ = Shape::flat;
    BoardChange change_;
    BoardChange by_condition_;
    std::vector<std::pair<DefinedKind, SourcePlace>> definitions_;
};

}  // namespace dawson
