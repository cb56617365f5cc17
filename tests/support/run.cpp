#include "support/run.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/paths.hpp"

namespace dawson::test {
namespace {

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
    return word + "'";
}

}  // namespace

Ran run_shell(const std::string& script, const std::string& input) {
    namespace fs = std::filesystem;
    std::string folder = fs::temp_directory_path() / "dawson-test-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) throw std::runtime_error("cannot make " + folder);
    fs::create_directory(folder + "/work");
    std::ofstream(folder + "/in", std::ios::binary) << input;
    const std::string command = "cd " + shell_word(folder + "/work") +
                                " && PATH=" + shell_word(fs::path(binary_path()).parent_path()) +
                                ":$PATH XDG_CACHE_HOME=" + shell_word(folder + "/cache") +
                                " SOURCE=" + shell_word(source_path("")) + " sh -c " +
                                shell_word(script) + " <../in >../out 2>../err";
    const int status = std::system(command.c_str());
    Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            file_text(folder + "/out"), file_text(folder + "/err")};
    fs::remove_all(folder);
    return ran;
}

Ran run_dawson(const std::string& arguments, const std::string& input) {
    return run_shell("dawson " + arguments, input);
}

std::vector<std::string> every_command() {
    std::vector<std::string> commands{"dawson"};
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const std::string outer = commands[index] + ' ';
        std::istringstream names(
            run_shell(outer + R"(--help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')")
                .out);
        for (std::string name; names >> name;) commands.push_back(outer + name);
    }
    return commands;
}

std::string file_text(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace dawson::test
