#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "core/keyword.hpp"
#include "notation/line_notation.hpp"
#include "problem/setting.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Writes the play of one twin in Popeye's layout: all that stands between the end of the twin's
/// line (or of the diagram) and the blank line before the next twin (or before the footer).
class SolutionText : public SolutionSink {
public:
    /// Gets the text in pieces that end with a line, as soon as each is known.
    using Write = std::function<void(std::string_view)>;

    /// The setting must outlive the writer.
    SolutionText(const Setting& setting, Language language, Write write);

    /// Makes the text the same on every run.
    void hide_times() { shows_times_ = false; }

    void begin_phase(const PlayPhase& phase) override;
    void take(SolutionNode play) override;
    void begin_first_move(int number, const SolutionNode& move) override;
    void end_phase() override;
    [[nodiscard]] bool takes_odds() const override { return true; }
    void take_odds(const Odds& odds) override;

protected:
    void add_play(const SolutionNode& play);
    [[nodiscard]] virtual std::string move_text(const SolutionNode& node) const;

private:
    void add_tree(const SolutionNode& node, const SolutionNode* parent);
    void add_lines(const SolutionNode& node, const SolutionNode* previous, std::string line);
    void flush();

    Language language_;
    LineNotation notation_;
    Write write_;
    PlayPhase phase_;
    bool opens_phase_ = false;  ///< Its blank line is still to be written.
    bool shows_times_ = true;
    std::string text_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace dawson
