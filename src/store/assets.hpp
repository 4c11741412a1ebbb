#pragma once

#include "core/message.hpp"
#include "store/embedded.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace backstep::store {

/// The compiled-in files, and the folders whose files may replace them.
class Assets {
public:
    using Notify = std::function<void(const Message&)>;

    struct Folder {
        std::filesystem::path path;
        /// Only files whose names start with this replace anything.
        std::string prefix;
    };

    /// Holds the compiled-in tables, and `media` if given. Earlier folders take priority. `notify`
    /// is called for each file in them that could not be used.
    Assets(std::vector<Folder> folders, Notify notify, const EmbeddedFiles& media = {});

    /// With no replacements.
    static Assets compiled_in(const EmbeddedFiles& media = {});

    /// Adds a file as if it had been compiled in. A browser fetches some after the game has begun.
    void add(std::string name, std::string bytes);

    /// Whether one of the folders has a file of that name.
    [[nodiscard]] bool is_replaced(const std::string& name) const;

    /// The names of the compiled-in files with this start and end.
    [[nodiscard]] std::vector<std::string> names(std::string_view prefix,
                                                 std::string_view suffix) const;
    [[nodiscard]] std::optional<std::string_view> built_in(std::string_view name) const;

    /// Offers `use` each file of that name in turn, the compiled-in one last, until it returns
    /// without throwing. False if there is no such file, or none would do.
    bool load(const std::string& name, const std::function<void(std::string_view)>& use) const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> replacements(const std::string& name) const;

    std::vector<Folder> folders_;
    Notify notify_;
    EmbeddedFiles built_in_;
    /// The names and bytes that `built_in_` has views of, since `add`.
    std::vector<std::shared_ptr<const std::pair<std::string, std::string>>> added_;
};

} // namespace backstep::store
