#include "os/folder_lock.hpp"

#include "os/files.hpp"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace backstep::os {

#ifdef _WIN32

FolderLock::FolderLock(const std::filesystem::path& folder) : file_(folder / file_name) {
    constexpr DWORD share_with_nobody = 0;
    handle_ = reinterpret_cast<std::intptr_t>(CreateFileW(file_.c_str(), GENERIC_WRITE,
                                                          share_with_nobody, nullptr, OPEN_ALWAYS,
                                                          FILE_ATTRIBUTE_NORMAL, nullptr));
    if (const DWORD error = GetLastError(); !is_held() && error != ERROR_SHARING_VIOLATION) {
        throw FileError(FileError::writing_in, folder,
                        std::error_code(static_cast<int>(error), std::system_category()));
    }
}

FolderLock::~FolderLock() {
    if (is_held()) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

bool FolderLock::is_in_place() const {
    return is_present(file_); // an open file cannot be replaced, though its drive can be unplugged
}

#else

#ifdef __EMSCRIPTEN__
// Each tab has its own copy of the files, so the page holds a Web Lock instead.
extern "C" int page_is_locked_out();
#endif

namespace {

bool is_locked_by_another([[maybe_unused]] int file) {
#ifdef __EMSCRIPTEN__
    return page_is_locked_out() != 0;
#else
    // If the file system does not support locks, save without one.
    return flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) : file_(folder / file_name) {
    const int file = open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        throw FileError(FileError::writing_in, folder,
                        std::error_code(errno, std::generic_category()));
    }
    if (is_locked_by_another(file)) {
        close(file);
    } else {
        handle_ = file;
    }
}

FolderLock::~FolderLock() {
    if (is_held()) {
        close(static_cast<int>(handle_));
    }
}

bool FolderLock::is_in_place() const {
    struct stat held {};
    struct stat named {};
    return fstat(static_cast<int>(handle_), &held) == 0 && stat(file_.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

#endif

} // namespace backstep::os
