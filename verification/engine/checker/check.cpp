#include "core/engine.h"

namespace mascon {

Result Engine::check(const Options &) const {
    Result result;
    result.verdict = Verdict::INCONCLUSIVE;
    result.reason = "the checker is not built in";
    return result;
}

} // namespace mascon
