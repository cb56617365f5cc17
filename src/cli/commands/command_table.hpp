#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments/arguments.hpp"

namespace dawson::cli {

/// Declares every subcommand.
void declare_subcommands(Arguments& arguments);

/// The names of all subcommands.
std::vector<std::string_view> subcommand_names();

/// The end of the help of the program, or of its subcommand with this name.
std::string examples_of(std::string_view name);

// Each is in the file of its name.
std::shared_ptr<Subcommand> solve_command();
std::shared_ptr<Subcommand> check_command();
std::shared_ptr<Subcommand> compose_command();
std::shared_ptr<Subcommand> compose_new_command();
std::shared_ptr<Subcommand> merge_command();
std::shared_ptr<Subcommand> perft_command();
std::shared_ptr<Subcommand> bench_command();
std::shared_ptr<Subcommand> moves_command();
std::shared_ptr<Subcommand> diagram_command();
std::shared_ptr<Subcommand> place_command();
std::shared_ptr<Subcommand> tour_command();
std::shared_ptr<Subcommand> convert_command();
std::shared_ptr<Subcommand> column_command();
std::shared_ptr<Subcommand> find_command();
std::shared_ptr<Subcommand> why_command();
std::shared_ptr<Subcommand> list_command();
std::shared_ptr<Subcommand> explain_command();

}  // namespace dawson::cli
