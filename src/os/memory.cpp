#include "os/memory.hpp"

#include <cstdlib> // defines __GLIBC__

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace backstep::os {

void return_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 256 * 1024); // by default it grows with each block that is freed
#endif
}

void return_free_pages() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace backstep::os
