#pragma once

namespace dawson {

class RulesBuilder;

/// Plays Alice chess if the condition is given, or if a man is declared to be on one of its boards.
void install_alice_boards(RulesBuilder& builder);

}  // namespace dawson
