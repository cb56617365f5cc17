#pragma once

#include <cstddef>

#include "formats/json/play_json.hpp"
#include "formats/json/results_json.hpp"

namespace dawson {

/// Collects the play of one twin as JSON. It waits in spools, because the keys and whether they are
/// complete come first in the twin's object.
class SolutionJson : public SolutionSink {
public:
    /// The twin must outlive the collector.
    SolutionJson(const Twin& twin, Language language)
        : twin_(twin), writer_(twin.setting, language), keys_(twin, language) {}

    void begin_phase(const PlayPhase& phase) override { phase_ = phase.type; }
    void take(SolutionNode play) override;
    [[nodiscard]] bool takes_nodes() const override { return true; }
    void enter(const SolutionNode& node, bool has_threat) override;
    void leave() override;
    [[nodiscard]] bool takes_odds() const override { return true; }
    void take_odds(const Odds& odds) override { odds_.add(writer_.odds(odds)); }

    /// Moves the twin's object into the array.
    void add_to(SpooledJsonArray& twins, bool is_complete);

private:
    SpooledJsonArray& array_for(bool is_refuted);

    const Twin& twin_;
    PlayJson writer_;
    KeysJson keys_;
    PhaseType phase_ = PhaseType::play;
    SpooledJsonArray solutions_;
    SpooledJsonArray tries_;
    SpooledJsonArray set_play_;
    SpooledJsonArray main_line_;
    SpooledJsonArray odds_;
    // A tree that comes node by node. Only its end tells to which array it belongs.
    Spool open_tree_;
    std::size_t open_nodes_ = 0;
    bool is_open_tree_refuted_ = false;
};

}  // namespace dawson
