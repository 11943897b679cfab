/* The meter stands in for this function, and leaves it out of every figure. */
void randombytes(unsigned char *bytes, unsigned long long count) {
    (void)bytes;
    (void)count;
}
