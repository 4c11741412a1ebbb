// Descent's saves as JSON text and back. docs/saves.md describes each format. A reader validates
// everything and throws FormatError or NewerVersion.
#pragma once

#include "progress/chronicle.hpp"

namespace backstep::store {

std::string to_json(const progress::Crawl& crawl);
std::string to_json(const progress::Chronicle& chronicle);

progress::Crawl parse_crawl(std::string_view text, const descent::Content& content);
progress::Chronicle parse_chronicle(std::string_view text);

/// How a run ended, on one line, as `backstep-cli descent` prints it.
std::string summary_json(const descent::Run& run);

} // namespace backstep::store
