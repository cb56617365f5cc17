#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/text_spool.hpp"
#include "render/svg/diagram_svg.hpp"
#include "render/text/solution_text.hpp"
#include "solution/replayed_turn.hpp"

// A page is its head, then the credits and sections of each problem, then its foot.

namespace dawson {

std::string page_head();
inline constexpr std::string_view page_foot = "</body>\n</html>\n";

std::string credits_html(const Problem& problem);
std::string refusal_html(const InputError& fault);

/// Collects the play of one twin in Popeye's layout, with a button for each move. A button holds
/// the squares that its move changes, and the number of the move before it.
///
/// The play waits in spools, because the diagram comes first and its legend must name the fairy
/// men that appear only in the play. The solutions then come before the tries and the set play,
/// which are folded, as are the variations of a problem of more than two moves.
class SolutionHtml : public SolutionText {
public:
    /// Says what a turn does to the board. It is called in preorder, with the number of turns that
    /// lead from the diagram to this one.
    using Replay = std::function<std::optional<ReplayedTurn>(const SolutionNode&, std::size_t)>;

    /// The twin must outlive the collector. `start` is what stands on the board before the play.
    SolutionHtml(const Twin& twin, Language language, std::vector<PlacedMan> start, Replay replay);

    void begin_phase(const PlayPhase& phase) override;
    void end_phase() override;
    void enter(const SolutionNode& node, bool has_threat) override;
    void leave() override;
    void take_odds(const Odds& odds) override;

    /// Writes the diagram, and the play beside it.
    void write_section(bool is_partial, bool is_narrowed, TextOutput output);

private:
    [[nodiscard]] std::string move_text(const SolutionNode& node) const override;
    std::string squares_svg(const std::vector<PlacedMan>& squares);

    const Twin& twin_;
    Language page_language_;
    std::vector<PlacedMan> start_;
    Replay replay_;
    BoardLayout layout_;
    Figurines figurines_;
    std::uint64_t button_count_ = 0;
    std::vector<std::uint64_t> open_buttons_;  ///< The numbers of the buttons of the current line.
    std::string opening_tag_;                  ///< Of the button for the turn being entered.
    std::vector<bool> open_folds_;             ///< For each turn of the current line.
    bool is_in_set_play_ = false;
    bool has_set_play_ = false;  ///< In this phase, so that its fold is open.
    Spool play_;
    Spool tries_;
    Spool set_play_;
    Spool* target_ = &play_;
};

}  // namespace dawson
