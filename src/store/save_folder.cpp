#include "store/save_folder.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/format_error.hpp"

#include <algorithm>
#include <exception>
#include <set>

namespace backstep::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backup_suffix = ".bak";

fs::path backup_of(fs::path file) {
    return file.concat(backup_suffix);
}

/// The names of the saves in a folder, including those of which only a backup is left.
std::set<std::string> save_names(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (std::string name : os::list_folder(folder, error)) {
        if (name.ends_with(backup_suffix)) {
            name.resize(name.size() - backup_suffix.size());
        }
        if (is_save_name(name)) {
            names.insert(name);
        }
    }
    if (error) {
        throw os::FileError(os::FileError::reading, folder, error);
    }
    return names;
}

bool is_unlocked(const fs::path& folder) {
    try {
        return os::FolderLock(folder).is_held();
    } catch (const os::FileError&) {
        return false;
    }
}

std::string_view contents_in(const std::map<std::string, std::string>& files,
                             const std::string& name) {
    const auto found = files.find(name);
    return found == files.end() ? std::string_view() : found->second;
}

} // namespace

SaveFolder::SaveFolder(fs::path folder, Access access, const descent::Content& content)
    : folder_(std::move(folder)), content_(content),
      saving_(access == Access::read_write ? Saving::on : Saving::read_only) {
    if (folder_.empty()) {
        stop_writing(msg("the system gave the game no folder for its data"));
        return;
    }
    for (const auto stage :
         {&SaveFolder::lock, &SaveFolder::load, &SaveFolder::set_aside_damaged_files}) {
        try {
            (this->*stage)();
        } catch (const os::FileError& error) {
            stop_writing(error.message);
        }
    }
    if (saving_ == Saving::waiting) {
        notices_.push_back(msg("Another copy of Backstep is running, so this one is not saving."));
    }
}

fs::path SaveFolder::path_of(const std::string& name) const {
    return folder_ / os::to_path(name);
}

void SaveFolder::write(SaveFile file) {
    if (saving_ == Saving::on || saving_ == Saving::waiting) {
        std::erase_if(unwritten_, [&file](const SaveFile& old) { return old.name == file.name; });
        unwritten_.push_back(std::move(file));
        catch_up();
    }
}

void SaveFolder::catch_up() {
    if (saving_ == Saving::on && has_vanished()) {
        restore();
    }
    if (saving_ != Saving::on) {
        return;
    }
    std::exception_ptr first_failure;
    for (SaveFile& file : std::exchange(unwritten_, {})) {
        try {
            const fs::path path = path_of(file.name);
            std::string contents = file.contents();
            os::make_folder(path.parent_path());
            os::replace_file(path, contents, backup_of(path));
            known_[file.name] = std::move(contents);
        } catch (const os::FileError&) {
            first_failure = first_failure ? first_failure : std::current_exception();
            unwritten_.push_back(std::move(file));
        }
    }
    if (first_failure) {
        std::rethrow_exception(first_failure);
    }
}

void SaveFolder::require_saving() const {
    if (saving_ != Saving::on) {
        throw os::FileError(os::FileError::writing_in, folder_, msg("this copy is not saving"));
    }
}

void SaveFolder::move(const std::string& from, const std::string& to) {
    catch_up();
    require_saving();
    os::make_folder(path_of(to).parent_path());
    os::move_file(path_of(from), path_of(to));
    if (auto file = known_.extract(from)) {
        known_[to] = std::move(file.mapped());
    }
}

bool SaveFolder::has_vanished() const {
    // On Windows a held lock file cannot be deleted, so also check whether every save is gone.
    const auto is_there = [this](const auto& file) { return os::is_present(path_of(file.first)); };
    return !lock_ || !lock_->is_in_place() ||
           (!known_.empty() && std::none_of(known_.begin(), known_.end(), is_there));
}

void SaveFolder::restore() {
    if (!lock_ || !lock_->is_in_place()) {
        lock_.reset();
        os::make_folder(folder_);
        lock_ = std::make_unique<os::FolderLock>(folder_);
    }
    bool is_ours = lock_->is_held();
    std::vector<SaveFile> missing;
    for (const auto& file : known_) {
        const auto is_newer = [&file](const SaveFile& next) { return next.name == file.first; };
        if (os::is_present(path_of(file.first))) {
            is_ours &= os::read_file(path_of(file.first), os::largest_own_file) == file.second;
        } else if (std::none_of(unwritten_.begin(), unwritten_.end(), is_newer)) {
            missing.push_back({file.first, [contents = file.second] { return contents; }});
        }
    }
    unwritten_.insert(unwritten_.begin(), missing.begin(), missing.end());
    if (!is_ours) {
        stop_writing(msg("the data folder has been replaced with another"));
    }
}

bool SaveFolder::take_over() {
    // With no lock file the folder has vanished, and the other copy is about to write it again.
    if (saving_ != Saving::waiting || !os::is_present(folder_ / os::FolderLock::file_name) ||
        !is_unlocked(folder_)) {
        return false;
    }
    SaveFolder now(folder_, Access::read_write, content_);
    if (now.saving_ == Saving::waiting) {
        return false; // a third copy of the game took the lock first
    }
    known_.erase(window_file);
    now.known_.erase(window_file);
    std::erase_if(unwritten_, [&](const SaveFile& file) {
        const std::string ours = file.contents();
        return ours == contents_in(known_, file.name) || ours == contents_in(now.known_, file.name);
    });
    const bool have_both_changed =
        std::any_of(unwritten_.begin(), unwritten_.end(), [&](const SaveFile& file) {
            return contents_in(known_, file.name) != contents_in(now.known_, file.name);
        });
    if (now.saving_ == Saving::stopped || have_both_changed) {
        stop_writing(
            msg("the other copy has closed, but saving this one would replace its progress"));
        return false;
    }
    const bool is_behind = now.known_ != known_;
    known_ = std::move(now.known_);
    lock_ = std::move(now.lock_);
    saving_ = Saving::on;
    try {
        catch_up();
    } catch (const os::FileError& error) {
        stop_writing(error.message);
        return false;
    }
    notices_.push_back(msg("The other copy has closed, and this one is saving now."));
    return is_behind;
}

void SaveFolder::lock() {
    if (saving_ == Saving::on) {
        os::make_folder(folder_);
        lock_ = std::make_unique<os::FolderLock>(folder_);
        saving_ = lock_->is_held() ? Saving::on : Saving::waiting;
    }
}

void SaveFolder::load() {
    for (const std::string& name : save_names(folder_)) {
        load_save(name);
    }
    if (saving_ != Saving::read_only) {
        remember_other_files();
    }
}

void SaveFolder::load_save(const std::string& name) {
    std::optional<Message> damage;
    bool has_loaded = false;
    for (const fs::path& file : {path_of(name), backup_of(path_of(name))}) {
        try {
            if (!has_loaded && os::is_present(file)) {
                std::string text = os::read_file(file, os::largest_own_file);
                read_save(name, text, content_, saved_);
                known_[name] = std::move(text);
                has_loaded = true;
            }
        } catch (const NewerVersion&) {
            stop_writing(msg("{file} is from a newer version of Backstep and is left alone",
                             {{"file", name}}));
            return;
        } catch (const FormatError& error) {
            damage = damage.value_or(error.message);
            damaged_.push_back(file);
        } catch (const os::FileError& error) {
            stop_writing(error.message);
        }
    }
    if (damage && has_loaded) {
        notices_.push_back(
            msg("{file} is damaged ({fault}) and is kept aside. The last good copy is used.",
                {{"file", name}, {"fault", *damage}}));
    } else if (damage) {
        notices_.push_back(
            msg("{file} is damaged ({fault}) and is kept aside. There is no earlier copy.",
                {{"file", name}, {"fault", *damage}}));
    }
}

void SaveFolder::remember_other_files() {
    for (const std::string folder :
         {packs_folder, removed_packs_folder, exports_folder, calciumtrice_folder}) {
        std::error_code unreadable; // an unreadable folder is listed as empty
        for (const std::string& name : os::list_folder(path_of(folder), unreadable)) {
            try {
                if (name.ends_with(".txt") || name.ends_with(".png") || name.ends_with(".json")) {
                    known_[folder + name] =
                        os::read_file(path_of(folder + name), os::largest_own_file);
                }
            } catch (const os::FileError&) {
                continue; // the error is reported when the player opens the file
            }
        }
    }
}

void SaveFolder::set_aside_damaged_files() {
    if (saving_ != Saving::on) {
        return;
    }
    for (const fs::path& file : damaged_) {
        fs::path aside;
        for (int number = 1; aside.empty() || os::is_present(aside); ++number) {
            aside = fs::path(file).concat(".damaged-" + std::to_string(number));
        }
        os::move_file(file, aside);
    }
}

void SaveFolder::stop_writing(const Message& reason) {
    if (saving_ == Saving::on || saving_ == Saving::waiting) {
        notices_.push_back(msg("Nothing will be saved this time: {reason}.", {{"reason", reason}}));
        saving_ = Saving::stopped;
    }
}

} // namespace backstep::store
