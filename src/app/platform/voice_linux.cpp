// speech-dispatcher, through libspeechd.
#if !defined(_WIN32) && !defined(__APPLE__)

#include "app/platform/library.hpp"
#include "app/platform/voice.hpp"

#include <csignal>

namespace backstep::app {
namespace {

class DispatcherVoice : public Voice {
public:
    DispatcherVoice() {
        // Otherwise a write to a dispatcher that has stopped would end the game.
        static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
        constexpr int without_threads = 0;
        const auto open =
            library_.function<void*(const char*, const char*, const char*, int)>("spd_open");
        connection_.reset(open("Backstep", "main", nullptr, without_threads));
    }

    [[nodiscard]] bool is_connected() const { return connection_ != nullptr; }

    bool say(const std::string& words, const std::string& language, Timing timing) override {
        constexpr int as_a_message = 2; // messages queue up, where texts would replace one another
        return (timing == Timing::afterward || cancel_(connection_.get()) == 0) &&
               set_language_(connection_.get(), language.c_str()) == 0 &&
               (words.empty() || say_(connection_.get(), as_a_message, words.c_str()) >= 0);
    }

private:
    Library library_{"libspeechd.so.2"};
    int (*cancel_)(void*) = library_.function<int(void*)>("spd_cancel");
    int (*set_language_)(void*, const char*) =
        library_.function<int(void*, const char*)>("spd_set_language");
    int (*say_)(void*, int,
                const char*) = library_.function<int(void*, int, const char*)>("spd_say");
    std::unique_ptr<void, void (*)(void*)> connection_{nullptr,
                                                       library_.function<void(void*)>("spd_close")};
};

} // namespace

std::unique_ptr<Voice> open_system_voice() {
    try {
        auto voice = std::make_unique<DispatcherVoice>();
        return voice->is_connected() ? std::move(voice) : nullptr;
    } catch (const SdlError&) {
        return nullptr;
    }
}

} // namespace backstep::app

#endif
