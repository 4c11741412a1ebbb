// The entry points of libFuzzer. BACKSTEP_READER names the reader; scripts/fuzz runs them all.
#include "fuzz/readers.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {

backstep::test::Reader chosen_reader() {
    const char* name = std::getenv("BACKSTEP_READER");
    for (const backstep::test::Reader& reader : backstep::test::readers("tests/data")) {
        if (name != nullptr && reader.name == name) {
            return reader;
        }
    }
    throw std::invalid_argument("BACKSTEP_READER names no reader");
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names

/// Puts the samples in the corpus, which is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    const std::filesystem::path corpus = backstep::os::to_path((*values)[*count - 1]);
    int number = 0;
    for (const std::string& sample : chosen_reader().samples) {
        if (is_directory(corpus)) {
            backstep::os::write_file(corpus / ("sample-" + std::to_string(++number)), sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const backstep::test::Reader reader = chosen_reader();
    reader.read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
