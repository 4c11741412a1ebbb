#include "store/assets.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"

namespace backstep::store {

Assets::Assets(std::vector<Folder> folders, Notify notify, const EmbeddedFiles& media)
    : folders_(std::move(folders)), notify_(std::move(notify)), built_in_(embedded_tables()) {
    built_in_.insert(media.begin(), media.end());
}

Assets Assets::compiled_in(const EmbeddedFiles& media) {
    return {{}, [](const Message& fault) { throw std::logic_error(fill_in(fault)); }, media};
}

void Assets::add(std::string name, std::string bytes) {
    const auto& file =
        added_.emplace_back(std::make_shared<const std::pair<std::string, std::string>>(
            std::move(name), std::move(bytes)));
    built_in_[file->first] = file->second;
}

std::optional<std::string_view> Assets::built_in(std::string_view name) const {
    const auto found = built_in_.find(name);
    return found == built_in_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::filesystem::path> Assets::replacements(const std::string& name) const {
    std::vector<std::filesystem::path> files;
    for (const auto& [path, prefix] : folders_) {
        if (!path.empty() && name.starts_with(prefix) && os::is_present(path / os::to_path(name))) {
            files.push_back(path / os::to_path(name));
        }
    }
    return files;
}

bool Assets::is_replaced(const std::string& name) const {
    return !replacements(name).empty();
}

std::vector<std::string> Assets::names(std::string_view prefix, std::string_view suffix) const {
    std::vector<std::string> found;
    for (const auto& [name, contents] : built_in_) {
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
            notify_(msg("{file} cannot be used ({fault}). The game's own takes its place.",
                        {{"file", shown_name}, {"fault", message_of(error)}}));
            return false;
        }
    };
    for (const std::filesystem::path& file : replacements(name)) {
        if (attempt(os::to_text(file), [&] { return os::read_file(file); })) {
            return true;
        }
    }
    const std::optional<std::string_view> own = built_in(name);
    return own && attempt(name, [&] { return *own; });
}

} // namespace backstep::store
