#pragma once

#include <atomic>
#include <csignal>
#include <thread>

namespace dawson::cli {

/// While it lives, Ctrl-C and SIGTERM raise a flag instead of ending the program. It must be made
/// before any other thread. If the program is still there a few seconds after the signal, as when
/// nobody reads its output, it ends with `Status::stopped`.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    /// Others may raise it too.
    std::atomic<bool> flag{false};

private:
    void listen();

    sigset_t signals_{};
    std::atomic<bool> is_closing_{false};
    std::thread listener_;
};

}  // namespace dawson::cli
