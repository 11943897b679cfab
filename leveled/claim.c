#include "claim.h"

int claim_try(mascon_claim *claim, const void *name) {
    return claim_try_inline(claim, name);
}

int claim_release(mascon_claim *claim, const void *name) {
    return claim_release_inline(claim, name);
}
