/* The header that a program includes. It brings in mascon/aead.h with mascon/key.h, and
 * mascon/derive.h, mascon/generator.h, mascon/hash.h, mascon/mac.h and mascon/stream.h. Each of
 * those is the reference for its part, and mascon/common.h has the rules that all of them
 * follow. */
#ifndef MASCON_MASCON_H
#define MASCON_MASCON_H

#include "mascon/aead.h"
#include "mascon/derive.h"
#include "mascon/generator.h"
#include "mascon/hash.h"
#include "mascon/mac.h"
#include "mascon/stream.h"

#endif
