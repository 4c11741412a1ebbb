#include "store/assets.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/embedded.hpp"

#include <algorithm>

namespace backstep::store {

Assets::Assets(std::vector<std::filesystem::path> folders, Notify notify)
    : folders_(std::move(folders)), notify_(std::move(notify)) {
    std::erase(folders_, std::filesystem::path());
}

Assets Assets::compiled_in() {
    return {{}, [](const std::string& fault) { throw std::logic_error(fault); }};
}

bool Assets::is_replaced(const std::string& name) const {
    return std::any_of(folders_.begin(), folders_.end(), [&name](const auto& folder) {
        return os::is_present(folder / os::to_path(name));
    });
}

std::vector<std::string> Assets::names(std::string_view prefix, std::string_view suffix) {
    std::vector<std::string> found;
    for (const auto& [name, contents] : embedded_files()) {
        if (name.starts_with(prefix) && name.ends_with(suffix)) {
            found.emplace_back(name);
        }
    }
    return found;
}

bool Assets::load(const std::string& name, const std::function<void(std::string_view)>& use) const {
    const auto attempt = [&](const std::string& shown_name, const auto& read) {
        try {
            use(read());
            return true;
        } catch (const std::exception& error) {
            notify_(shown_name + " cannot be used (" + error.what() +
                    "). The game's own takes its place.");
            return false;
        }
    };
    for (const std::filesystem::path& folder : folders_) {
        const std::filesystem::path file = folder / os::to_path(name);
        if (os::is_present(file) &&
            attempt(os::to_text(file), [&] { return os::read_file(file); })) {
            return true;
        }
    }
    const auto embedded = embedded_files().find(name);
    return embedded != embedded_files().end() && attempt(name, [&] { return embedded->second; });
}

} // namespace backstep::store
