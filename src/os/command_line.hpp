// CLI11, set up the same way for both programs. It is slow to compile, so few files include this.
#pragma once

#include "os/program.hpp"

#include <CLI/CLI.hpp>

#include <optional>
#include <string>

namespace backstep::os {

/// Subcommands inherit these settings, so call this before adding any.
inline void configure(CLI::App& app) {
    app.allow_windows_style_options(false); // or "/path" would be taken for an option
    app.set_version_flag("--version", app.get_name() + " " + BACKSTEP_VERSION);
}

/// An option whose value stays text. CLI11's own numbers take -1 for 2^64 - 1 and 010 for 8.
inline CLI::Option* add_text_option(CLI::App& app, const std::string& name,
                                    const std::string& placeholder,
                                    std::optional<std::string>& value, const std::string& help) {
    const auto keep = [&value](const std::string& text) { value = text; };
    return app.add_option_function<std::string>(name, keep, help)->type_name(placeholder);
}

/// False if it has answered --help or --version, and nothing is left to do. Throws BadInput.
inline bool parse(CLI::App& app, const Arguments& arguments) {
    try {
        Arguments last_first(arguments.rbegin(), arguments.rend());
        app.parse(last_first);
        return true;
    } catch (const CLI::Success& answer) {
        app.exit(answer);
        return false;
    } catch (const CLI::ParseError& error) {
        throw BadInput(std::string(error.what()) + " (see --help)");
    }
}

} // namespace backstep::os
