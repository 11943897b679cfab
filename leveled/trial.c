#include "trial.h"

#include "sharing.h"

int draw_trial(uint64_t words[TRIAL_WORDS], const mascon_random *random) {
    zero_bytes((uint8_t *)words, TRIAL_WORDS * sizeof *words);
    for (unsigned first = 0; first < TRIAL_WORDS; first += 2)
        if (draw_random(words + first, 2, random) != MASCON_OK)
            return 0;
    return (words[0] != words[2]) & (words[1] != words[3]) & (words[0] != words[1]);
}
