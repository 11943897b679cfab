/* Masked Ascon: the whole API. Each header below is the reference for its part. */
#ifndef MASCON_MASCON_H
#define MASCON_MASCON_H

#include "mascon/aead.h"
#include "mascon/derive.h"
#include "mascon/generator.h"
#include "mascon/hash.h"
#include "mascon/mac.h"
#include "mascon/stream.h"

#endif
