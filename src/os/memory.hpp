// glibc's allocator keeps megabytes that loading a picture or a sound has freed. These calls make
// it give them back, and do nothing on other systems.
#pragma once

namespace backstep::os {

/// From now on, a large block goes back to the system as soon as it is freed.
void return_large_blocks();
/// Gives back the pages between the small blocks that are in use.
void return_free_pages();

} // namespace backstep::os
