#include "language/keywords/option_catalogue.hpp"

namespace dawson {

std::span<const OptionRow> option_catalogue() {
    using enum SpecialOption;
    // clang-format off
    static constexpr OptionRow rows[] = {
        {{"Variations", "Varianten", "Variantes"}, &Options::variations, "Shows the threats and the variations after each key."},
        {{"Try", "Verfuehrung", "Essais"}, &Options::tries, "Shows the first moves that only one defence refutes."},
        {{"Defence", "Widerlegung", "Defense"}, &Options::defences, "Shows the tries that have at most this many refutations.", ArgumentKind::number},
        {{"SetPlay", "Satzspiel", "Apparent"}, &Options::set_play, "Shows the play if the other side were to start."},
        {{"WhiteToPlay", "WeissBeginnt", "ApparentSeul"}, &Options::white_to_play, "In help play, the other side starts, half a move later."},
        {{"PostKeyPlay", "NachSchluessel", "ApresCle"}, &Options::post_key_play, "The diagram is the position after the key."},
        {{"Duplex", "Duplex", "Duplex"}, &Options::duplex, "Solves for each side in turn."},
        {{"HalfDuplex", "HalbDuplex", "DemiDuplex"}, &Options::half_duplex, "Solves for the other side only."},
        {{"Quodlibet", "Quodlibet", "Quodlibet"}, &Options::quodlibet, "In self and reflex play, reaching the goal directly counts too."},
        {{"GoalIsEnd", "ZielIstEnde", "ButEstFin"}, &Options::goal_is_end, "Play ends when the wrong side reaches the goal."},
        {{"NullMoves", "NullZuege", "CoupsVides"}, &Options::null_moves, "The side to move may do nothing, which shows tempo tries."},
        {{"NoThreat", "OhneDrohung", "SansMenace"}, &Options::no_threat, "Shows no threats, and so every defence."},
        {{"NoShortVariations", "OhneKurzVarianten", "SansVariantesCourtes"}, &Options::no_short_variations, "Leaves out the variations that end early."},
        {{"TrivialTriesAvoid", "TrivialeFehlversucheUnterdruecken", "TrivialEssaisSupprimer"}, &Options::no_trivial_tries, "Leaves out the tries that give check."},
        {{"MatesIn1", "MattsIn1", "MatsEn1"}, &Options::mates_in_one, "In self play, also shows the defences that reach the goal at once."},
        {{"MoveNumbers", "ZugNummern", "Trace"}, &Options::move_numbers, "Names each first move as the search turns to it."},
        {{"NoBoard", "OhneBrett", "SansEchiquier"}, &Options::no_board, "Prints no diagram."},
        {{"SuppressGrid", "OhneGitter", "SansGrille"}, &Options::suppress_grid, "Accepted; Dawson draws no grid lines."},
        {{"WriteGrid", "ZeichneGitter", "AjouteGrille"}, &Options::write_grid, "Accepted; Dawson draws no second board for the grid."},
        {{"Beep", "Pieps", "Bip"}, beep, "Accepted; Dawson stays silent.", ArgumentKind::optional_number},
        {{"NoWK", "OhneWK", "SansRB"}, no_white_king, "White may be without a king."},
        {{"NoBK", "OhneSK", "SansRN"}, no_black_king, "Black may be without a king."},
        {{"NoCastling", "KeineRochade", "SansRoquer"}, no_castling, "The kings and rooks on these squares have moved.", ArgumentKind::squares},
        {{"EnPassant", "EnPassant", "EnPassant"}, en_passant, "A pawn has just made the step 'f7f6f5'; the passed square 'f6' alone says the same.", ArgumentKind::squares},
        {{"CastlingMutuallyExclusive", "RochadenGegenseitigAusschliessend", "RoquesMutuellementExclusifs"}, exclusive_castlings, "Of the white and the black rook on these squares, only the first to castle may.", ArgumentKind::squares},
        {{"Threat", "Drohung", "Menace"}, &Options::max_threat, "Narrows the search to attacks that check or threaten within this many moves.", ArgumentKind::number},
        {{"MaxFlightsquares", "MaxFluchtfelder", "MaxCasesFuites"}, &Options::max_flights, "Narrows the search to attacks that leave the king at most this many flights.", ArgumentKind::number},
        {{"NonTrivial", "NichtTrivial", "NonTrivial"}, non_trivial, "With 'm n', narrows the search to play with at most m further defences that hold out longer than n moves.", ArgumentKind::number},
        {{"KeepMatingPiece", "HalteMattsetzendenStein", "RetiensPieceMatante"}, &Options::keep_mating_piece, "Accepted; it never changes the answer."},
        {{"StartMoveNumber", "StartZugNummer", "EnRoute"}, start_move_number, "Starts at this first move, as MoveNumbers counts them.", ArgumentKind::text},
        {{"UpToMoveNumber", "BisZugNummer", "JusquAuCoup"}, up_to_move_number, "Stops after this first move, as MoveNumbers counts them.", ArgumentKind::text},
        {{"MaxSolutions", "MaxLoesungen", "MaxSolutions"}, &Options::max_solutions, "Stops after this many solutions.", ArgumentKind::number},
        {{"MaxTime", "MaxZeit", "MaxTemps"}, &Options::max_seconds, "Stops after this many seconds.", ArgumentKind::number},
        {{"StopOnShortSolutions", "StopNachKurzLoesungen", "FinApresSolutionsCourtes"}, &Options::stop_on_short_solutions, "Stops once short solutions have been found."},
        {{"Intelligent", "Intelligent", "Intelligent"}, intelligent, "Accepted; it never changes the answer.", ArgumentKind::optional_number},
        {{"Search", "Suchen", "Search"}, no_effect, "Accepted; as in Popeye, it has no effect."},
        {{"MultiSolutions", "MehrereLoesungen", "MultiSolutions"}, no_effect, "Accepted; as in Popeye, it has no effect."},
        {{"NoSymmetry", "KeineSymmetrie", "NonSymetrique"}, no_effect, "Accepted; as in Popeye, it has no effect."},
        {{"UnpublishedOption", "NichtPublizierteOption", "OptionNonPubliee"}, not_played},
    };
    // clang-format on
    return rows;
}

}  // namespace dawson
