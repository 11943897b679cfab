// The time limit, and reports of progress.
#pragma once

#include <chrono>

#include "core/result.h"

namespace mascon::checker {

struct OutOfTime {};

class Clock {
  public:
    explicit Clock(const Options &options) : options_(options) {}

    void set_done(double fraction) { done_ = fraction; }

    // Cheap enough for inner loops.
    void tick() {
        if (++ticks_ % 64 == 0)
            look();
    }

    void look() {
        const double now = std::chrono::duration<double>(Steady::now() - start_).count();
        if (options_.timeout > 0 && now > options_.timeout)
            throw OutOfTime();
        if (now >= next_report_ && options_.progress) {
            next_report_ = now + 0.2;
            options_.progress(done_);
        }
    }

  private:
    using Steady = std::chrono::steady_clock;

    const Options &options_;
    Steady::time_point start_ = Steady::now();
    double done_ = 0, next_report_ = 0;
    unsigned ticks_ = 0;
};

} // namespace mascon::checker
