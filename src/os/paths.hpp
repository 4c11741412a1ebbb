// Text is UTF-8 everywhere in the project, and becomes a path only here.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace backstep::os {

inline std::filesystem::path to_path(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

inline std::string to_text(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace backstep::os
