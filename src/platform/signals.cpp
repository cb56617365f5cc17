#include "platform/signals.hpp"

#include <pthread.h>

#include <chrono>
#include <cstdlib>

#include "cli/arguments/arguments.hpp"

namespace dawson::cli {

// The signals stay blocked afterwards, so that a second one cannot cut off the last output.
Interrupt::Interrupt() {
    sigemptyset(&signals_);
    for (const int signal : {SIGINT, SIGTERM, SIGUSR2}) sigaddset(&signals_, signal);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    listener_ = std::thread([this] { listen(); });
}

Interrupt::~Interrupt() {
    is_closing_ = true;
    pthread_kill(listener_.native_handle(), SIGUSR2);
    listener_.join();
}

void Interrupt::listen() {
    using namespace std::chrono_literals;
    int signal = 0;
    sigwait(&signals_, &signal);
    flag = true;
    const auto last_chance = std::chrono::steady_clock::now() + 5s;
    while (!is_closing_) {
        if (std::chrono::steady_clock::now() > last_chance)
            std::_Exit(static_cast<int>(Status::stopped));
        std::this_thread::sleep_for(10ms);
    }
}

}  // namespace dawson::cli
