#include "os/console.hpp"

#ifdef _WIN32
#include <cstdio>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace backstep::os {

#ifdef _WIN32

namespace {

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

} // namespace

Console::Console() {
    // Fails harmlessly if there is a console already, or the parent has none.
    const bool has_attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        // A stream that was redirected to a file or a pipe stays there.
        if (is_connected(stream)) {
            _setmode(_fileno(stream), _O_BINARY);
        } else if (has_attached) {
            static_cast<void>(std::freopen("CONOUT$", "w", stream));
        }
    }
    old_code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(old_code_page_);
}

bool can_print_errors() {
    return is_connected(stderr);
}

#else

Console::Console() = default;
Console::~Console() = default;

bool can_print_errors() {
    return true;
}

#endif

} // namespace backstep::os
