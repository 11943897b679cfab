/* Trying a source of masks before anything relies on it. */
#ifndef MASCON_TRIAL_H
#define MASCON_TRIAL_H

#include "mascon/common.h"

#define draw_trial MASCON_NAME(draw_trial)

#define TRIAL_WORDS 4

/* Fill `words` in two draws. False if `random` fails, writes nothing or repeats itself. The words
 * mask nothing, so compiled code may look at them, and they may be made public. */
MASCON_OPAQUE int draw_trial(uint64_t words[TRIAL_WORDS], const mascon_random *random);

#endif
