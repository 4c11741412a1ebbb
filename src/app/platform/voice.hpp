#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace backstep::app {

/// Speaks without waiting for the words to end.
class Voice {
public:
    enum class Timing : std::uint8_t { cutting_off, afterward };

    virtual ~Voice() = default;

    /// `language` is a tag such as "pt-BR". The words are never read as markup. Returns false if
    /// the voice has gone.
    virtual bool say(const std::string& words, const std::string& language, Timing timing) = 0;
};

/// Null if the system has none.
std::unique_ptr<Voice> open_system_voice();

} // namespace backstep::app
