#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/keyword.hpp"
#include "notation/line_notation.hpp"
#include "problem/setting.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Writes the play of one twin in Popeye's layout: all that stands between the end of the twin's
/// line (or of the diagram) and the blank line before the next twin (or before the footer).
class SolutionText : public PreorderSink {
public:
    /// Gets the text in pieces that end with a line, as soon as each is known.
    using Write = std::function<void(std::string_view)>;

    /// The setting must outlive the writer.
    SolutionText(const Setting& setting, Language language, Write write);

    /// Leaves out the times of `Option MoveNumbers`, so that the text is the same on every run.
    void hide_times() { shows_times_ = false; }

    void begin_phase(const PlayPhase& phase) override;
    void enter(const SolutionNode& node, bool has_threat) override;
    void leave() override;
    void begin_first_move(int number, const SolutionNode& move) override;
    void end_phase() override;
    [[nodiscard]] bool takes_odds() const override { return true; }
    void take_odds(const Odds& odds) override;

protected:
    [[nodiscard]] virtual std::string move_text(const SolutionNode& node) const;
    /// Passes on the text so far.
    void flush();

private:
    /// A node that has been entered and not yet left.
    struct OpenNode {
        TurnRole role = TurnRole::given;
        bool has_children = false;
        bool has_refutation = false;
        std::string line;  ///< In help and series play, the text up to and including this turn.
    };

    void write_tree_node(const SolutionNode& node, bool has_threat);
    [[nodiscard]] std::string extended_line(const SolutionNode& node) const;

    Language language_;
    LineNotation notation_;
    Write write_;
    PlayPhase phase_;
    std::vector<OpenNode> path_;
    bool opens_phase_ = false;  ///< The blank line before the phase is still to be written.
    bool shows_times_ = true;
    std::string text_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace dawson
