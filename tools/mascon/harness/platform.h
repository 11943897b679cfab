/* What the interpreter needs from the place where it runs. */
#ifndef HARNESS_PLATFORM_H
#define HARNESS_PLATFORM_H

#include <stddef.h>
#include <stdint.h>

#define MAX_BUFFERS 64

/* The next bytes of the script, and of the replies. */
void platform_read(uint8_t *bytes, size_t length);
void platform_write(const uint8_t *bytes, size_t length);

/* Memory aligned for any object, until platform_free_all. */
uint8_t *platform_allocate(size_t length);
void platform_free_all(void);

/* Told of every input and every mask: no branch or address may depend on them. */
void platform_mark_secret(uint8_t *bytes, size_t length);

/* Run a script to its end. */
void interpret(void);

#endif
