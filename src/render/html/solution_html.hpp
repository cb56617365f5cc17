#pragma once

#include <map>
#include <string>

#include "render/svg/diagram_svg.hpp"
#include "render/text/solution_text.hpp"
#include "solver/solver.hpp"

// A page is its head, then the credits and sections of each problem, then its foot.

namespace dawson {

std::string page_head();
inline constexpr std::string_view page_foot = "</body>\n</html>\n";

std::string credits_html(const Problem& problem);
std::string refusal_html(const InputError& fault);

/// Collects the play of one twin in Popeye's layout, with a button for each move. A button holds
/// the squares that its move changes, and the number of the move before it.
class SolutionHtml : public SolutionText {
public:
    /// The twin must outlive the collector.
    SolutionHtml(const Twin& twin, Language language, std::shared_ptr<const Rules> rules);

    void take(SolutionNode play) override;
    void take_odds(const Odds& odds) override;

    /// The diagram, and the play beside it.
    std::string section(const Outcome& outcome);

private:
    using Occupants = std::map<Square, Man>;

    [[nodiscard]] std::string move_text(const SolutionNode& node) const override;
    void add_buttons(GeneralGame& game, const SolutionNode& node, const Occupants& before,
                     int parent);
    std::string changes(const Occupants& before, const Occupants& after);

    const Twin& twin_;
    Language page_language_;
    std::shared_ptr<const Rules> rules_;
    BoardLayout layout_;
    Figures figures_;
    std::map<const SolutionNode*, std::string> buttons_;  ///< Opening tags, for the play in hand.
    int button_count_ = 0;
    std::string play_;
};

}  // namespace dawson
