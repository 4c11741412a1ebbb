#pragma once

#include <string>
#include <string_view>

namespace backstep {

/// A text file as UTF-8 without a byte-order mark, from UTF-8, UTF-16 or Windows-1252. Throws
/// NotationError if it is not text at all.
std::string decode_text(std::string_view bytes);

} // namespace backstep
