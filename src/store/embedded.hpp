#pragma once

#include <map>
#include <string_view>

namespace backstep::store {

using EmbeddedFiles = std::map<std::string_view, std::string_view>;

/// The contents of each compiled-in file, by its path under assets/. cmake/Embed.cmake defines it.
const EmbeddedFiles& embedded_files();

} // namespace backstep::store
