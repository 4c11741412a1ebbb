#pragma once

#include <optional>
#include <string>

namespace backstep::app {

/// What a web page does in its own way. src/web has the real one, and a desktop has none.
class Browser {
public:
    virtual ~Browser() = default;

    /// If the browser refuses, a notice follows later.
    virtual void copy(const std::string& text) = 0;
    /// The text that has just been pasted. If there is none it asks for some, and a press of Paste
    /// follows when that comes.
    virtual std::optional<std::string> take_pasted() = 0;
    /// The file that the player chooses comes later, as a dropped one does.
    virtual void ask_for_file() = 0;
    virtual void download(const std::string& name, const std::string& contents) = 0;
    /// What the game saves would not outlast the page.
    [[nodiscard]] virtual bool is_storage_failing() const = 0;
};

} // namespace backstep::app
