#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

// Each target takes any bytes. It may throw `InputError`; all else that ends it is a fault.

namespace dawson::fuzz {

void read_language(const std::string& bytes);
void read_epd(const std::string& bytes);
void read_pgn(const std::string& bytes);
void read_olive(const std::string& bytes);
void read_json(const std::string& bytes);
void read_csv(const std::string& bytes);
void read_latex(const std::string& bytes);
void read_stipulations(const std::string& bytes);
void read_betza(const std::string& bytes);
void read_work(const std::string& bytes);
void solve(const std::string& bytes);

/// Ends the run, so that libFuzzer keeps the input.
[[noreturn]] inline void fail(std::string_view cause, std::string_view evidence) {
    std::printf("FAULT: %s\n%s\n", std::string(cause).c_str(), std::string(evidence).c_str());
    std::fflush(stdout);
    std::abort();
}

}  // namespace dawson::fuzz
