#pragma once

#include "analysis/themes/findings.hpp"

// The rule of each theme. The comment at its definition states the theme.

namespace dawson::themes {

// key_themes.cpp
ThemeFinding null_move_key(SolvedProblem& solved);
ThemeFinding needs_board(SolvedProblem& solved);
ThemeFinding quiet_key(SolvedProblem& solved);
ThemeFinding sacrifice(SolvedProblem& solved);
ThemeFinding flight_giving_key(SolvedProblem& solved);
ThemeFinding give_and_take_key(SolvedProblem& solved);
ThemeFinding zugzwang(SolvedProblem& solved);

// promotion_themes.cpp
ThemeFinding underpromotion(SolvedProblem& solved);
ThemeFinding allumwandlung(SolvedProblem& solved);
ThemeFinding excelsior(SolvedProblem& solved);
ThemeFinding babson(SolvedProblem& solved);

// move_themes.cpp
ThemeFinding castling(SolvedProblem& solved);
ThemeFinding en_passant(SolvedProblem& solved);
ThemeFinding switchback(SolvedProblem& solved);
ThemeFinding star_flights(SolvedProblem& solved);
ThemeFinding y_flights(SolvedProblem& solved);
ThemeFinding albino(SolvedProblem& solved);
ThemeFinding pickaninny(SolvedProblem& solved);
ThemeFinding bristol(SolvedProblem& solved);
ThemeFinding indian(SolvedProblem& solved);

// interference_themes.cpp
ThemeFinding grimshaw(SolvedProblem& solved);
ThemeFinding novotny(SolvedProblem& solved);
ThemeFinding plachutta(SolvedProblem& solved);

// motive_themes.cpp
ThemeFinding self_block(SolvedProblem& solved);
ThemeFinding battery(SolvedProblem& solved);
ThemeFinding cross_check(SolvedProblem& solved);
ThemeFinding unpin(SolvedProblem& solved);
ThemeFinding self_pin(SolvedProblem& solved);
ThemeFinding half_pin(SolvedProblem& solved);

// guard_themes.cpp
ThemeFinding barulin(SolvedProblem& solved);
ThemeFinding levman(SolvedProblem& solved);
ThemeFinding somov(SolvedProblem& solved);
ThemeFinding b2(SolvedProblem& solved);

// variation_themes.cpp
ThemeFinding black_correction(SolvedProblem& solved);
ThemeFinding defences_on_one_square(SolvedProblem& solved);
ThemeFinding mates_on_one_square(SolvedProblem& solved);
ThemeFinding fleck(SolvedProblem& solved);
ThemeFinding karlstrom_fleck(SolvedProblem& solved);
ThemeFinding variations(SolvedProblem& solved);

// phase_themes.cpp
ThemeFinding block(SolvedProblem& solved);
ThemeFinding mutate(SolvedProblem& solved);
ThemeFinding changed_mates(const ComparedPhases& phases);
ThemeFinding transferred_mates(const ComparedPhases& phases);
ThemeFinding reciprocal_change(const ComparedPhases& phases);
ThemeFinding lacny(const ComparedPhases& phases);
ThemeFinding zagoruiko(const ComparedPhases& phases);
ThemeFinding rukhlis(const ComparedPhases& phases);
ThemeFinding le_grand(const ComparedPhases& phases);
ThemeFinding pseudo_le_grand(const ComparedPhases& phases);
ThemeFinding dombrovskis(const ComparedPhases& phases);
ThemeFinding vladimirov(const ComparedPhases& phases);
ThemeFinding reversal(const ComparedPhases& phases);
ThemeFinding barnes(const ComparedPhases& phases);
ThemeFinding rudenko(const ComparedPhases& phases);

// help_themes.cpp
ThemeFinding zilahi(SolvedProblem& solved);
ThemeFinding exchange_of_functions(SolvedProblem& solved);
ThemeFinding matching_lines(SolvedProblem& solved);

// mate_themes.cpp
ThemeFinding pin_mate(SolvedProblem& solved);
ThemeFinding model_mate(SolvedProblem& solved);
ThemeFinding ideal_mate(SolvedProblem& solved);
ThemeFinding echo(SolvedProblem& solved);

}  // namespace dawson::themes
