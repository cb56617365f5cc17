#pragma once

#include <cstddef>
#include <memory>

#include "search/checks/mate_oracle.hpp"

namespace dawson {

/// Finds wins that need quiet moves, in a game of `Rules::mailbox` without drops. It never shows
/// that there is none: its `solve` mostly runs until it wins or is stopped, and else gives up.
///
/// `AlphaBeta` picks each of the attacker's moves, and every legal defence is then answered in
/// turn, until the engine itself sees a proof. Such a tree is sound however the moves were picked.
/// Proven positions stay in a table, where the engine sees them, so that later lines steer into
/// earlier ones, and it favours the moves that have won in similar positions.
///
/// Most positions of a proof are easy, so the engine starts with very few nodes in each. It picks
/// again, with three times as many, when the proof after its move has grown large or has failed. A
/// line fails when the score drops or has long stopped rising, although the engine has had as many
/// nodes as for the attack before.
///
/// In a long ending the score shows no progress. With few men, `Endings` then takes over.
std::unique_ptr<MateOracle> make_guided_proof(const Rules& rules, NodeCounter& counter,
                                              const MateOracle::Task& task);

}  // namespace dawson
