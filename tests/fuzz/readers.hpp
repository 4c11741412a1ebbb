// Everything that reads what a player gives or has saved, for fuzzing.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace backstep::test {

struct Reader {
    std::string name;
    /// Sound inputs to begin from.
    std::vector<std::string> samples;
    /// Says whether the bytes were accepted. A refusal of the kind that the game reports is fine;
    /// any other exception, and a value that does not survive being written and read again, is not.
    std::function<bool(std::string_view)> read;
};

/// The samples come from `data`, which is tests/data.
std::vector<Reader> readers(const std::string& data);

} // namespace backstep::test
