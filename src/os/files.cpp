#include "os/files.hpp"

#include "os/paths.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace backstep::os {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Access { read, write };

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Message failure_message(FileError::Action action, const fs::path& file, const Message& cause) {
    const std::string name = to_text(file);
    switch (action) {
    case FileError::reading:
        return msg("cannot read {file}: {cause}", {{"file", name}, {"cause", cause}});
    case FileError::writing:
        return msg("cannot write {file}: {cause}", {{"file", name}, {"cause", cause}});
    case FileError::writing_in:
        return msg("cannot write in {folder}: {cause}", {{"folder", name}, {"cause", cause}});
    case FileError::making_folder: break;
    }
    return msg("cannot make the folder {folder}: {cause}", {{"folder", name}, {"cause", cause}});
}

File open_file(const fs::path& path, Access access) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), access == Access::read ? L"rb" : L"wb"));
#else
    return File(std::fopen(path.c_str(), access == Access::read ? "rb" : "wb"));
#endif
}

bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    if (std::fflush(file) != 0) {
        return false;
    }
#ifdef __APPLE__
    // On macOS, fsync does not flush the drive's cache. Some network volumes support only fsync.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    // EINVAL: it is a pipe or a device, with no disk to flush to.
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

std::string read_all(std::FILE* file, const fs::path& name, std::size_t largest) {
    std::string contents;
    std::array<char, 16384> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
        contents.append(block.data(), size);
        if (contents.size() > largest) {
            throw FileError(FileError::reading, name, larger_than(largest));
        }
    }
    if (std::ferror(file) != 0) {
        throw FileError(FileError::reading, name, last_error());
    }
    return contents;
}

} // namespace

FileError::FileError(Action action, const fs::path& file, const Message& cause)
    : Fault(failure_message(action, file, cause)) {}

Message larger_than(std::size_t bytes) {
    return msg("it is larger than {size} MB", {{"size", bytes >> 20U}});
}

bool is_present(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::string read_file(const fs::path& file, std::size_t largest) {
    const File stream = open_file(file, Access::read);
    if (!stream) {
        throw FileError(FileError::reading, file, last_error());
    }
    if (std::error_code no_size; fs::file_size(file, no_size) > largest && !no_size) {
        throw FileError(FileError::reading, file, larger_than(largest));
    }
    return read_all(stream.get(), file, largest);
}

std::string read_standard_input() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return read_all(stdin, "standard input", largest_file);
}

void write_file(const fs::path& file, std::string_view contents) {
    File stream = open_file(file, Access::write);
    // A full disk can make any of these calls fail.
    if (!stream ||
        std::fwrite(contents.data(), 1, contents.size(), stream.get()) != contents.size() ||
        !flush_to_disk(stream.get()) || std::fclose(stream.release()) != 0) {
        throw FileError(FileError::writing, file, last_error());
    }
}

void replace_file(const fs::path& file, std::string_view contents, const fs::path& keep_old_as) {
    const fs::path draft = fs::path(file).concat(".tmp");
    try {
        write_file(draft, contents);
        if (!keep_old_as.empty() && is_present(file)) {
            move_file(file, keep_old_as);
        }
        move_file(draft, file);
    } catch (const FileError&) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

void move_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
#ifdef _WIN32
    constexpr int most_tries = 40;
    constexpr DWORD pause_ms = 50;
    for (int tries = 1; !error && !MoveFileExW(from.c_str(), to.c_str(),
                                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++tries) {
        const DWORD cause = GetLastError();
        if (tries < most_tries &&
            (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION)) {
            Sleep(pause_ms);
        } else {
            error.assign(static_cast<int>(cause), std::system_category());
        }
    }
#else
    fs::rename(from, to, error);
#endif
    if (error) {
        throw FileError(FileError::writing, to, error);
    }
}

std::vector<std::string> list_folder(const fs::path& folder, std::error_code& error) {
    std::vector<std::string> names;
    if (is_present(folder)) {
        for (fs::directory_iterator entry(folder, error), end; entry != end;
             entry.increment(error)) {
            names.push_back(to_text(entry->path().filename()));
        }
    }
    return names;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw FileError(FileError::making_folder, folder, error);
    }
}

} // namespace backstep::os
