// AVSpeechSynthesizer. It is called through Objective-C's runtime, so this needs no other language
// and none of Apple's headers.
#ifdef __APPLE__

#include "app/platform/library.hpp"
#include "app/platform/voice.hpp"

namespace backstep::app {
namespace {

class MacVoice : public Voice {
public:
    MacVoice() : synthesiser_(send(class_named_("AVSpeechSynthesizer"), "new")) {}
    ~MacVoice() override { send<void>(synthesiser_, "release"); }
    MacVoice(const MacVoice&) = delete;
    MacVoice& operator=(const MacVoice&) = delete;

    bool say(const std::string& words, const std::string& language, Timing timing) override {
        const std::unique_ptr<void, void (*)(void*)> pool(push_pool_(), pop_pool_);
        if (constexpr long at_once = 0; timing == Timing::cutting_off) {
            send<signed char>(synthesiser_, "stopSpeakingAtBoundary:", at_once);
        }
        if (void* const text = string_of(words); text != nullptr && !words.empty()) {
            void* const utterance =
                send(class_named_("AVSpeechUtterance"), "speechUtteranceWithString:", text);
            send<void>(utterance, "setVoice:",
                       send(class_named_("AVSpeechSynthesisVoice"),
                            "voiceWithLanguage:", string_of(language)));
            send<void>(synthesiser_, "speakUtterance:", utterance);
        }
        return synthesiser_ != nullptr;
    }

private:
    /// objc_msgSend must be called with the exact types of the method.
    template <typename Result = void*, typename... Arguments>
    Result send(void* receiver, const char* selector, Arguments... arguments) const {
        return runtime_.function<Result(void*, void*, Arguments...)>("objc_msgSend")(
            receiver, selector_named_(selector), arguments...);
    }

    [[nodiscard]] void* string_of(const std::string& text) const {
        return send(class_named_("NSString"), "stringWithUTF8String:", text.c_str());
    }

    Library runtime_{"/usr/lib/libobjc.A.dylib"};
    Library framework_{"/System/Library/Frameworks/AVFoundation.framework/AVFoundation"};
    void* (*class_named_)(const char*) = runtime_.function<void*(const char*)>("objc_getClass");
    void* (*selector_named_)(const char*) =
        runtime_.function<void*(const char*)>("sel_registerName");
    void* (*push_pool_)() = runtime_.function<void*()>("objc_autoreleasePoolPush");
    void (*pop_pool_)(void*) = runtime_.function<void(void*)>("objc_autoreleasePoolPop");
    void* synthesiser_;
};

} // namespace

std::unique_ptr<Voice> open_system_voice() {
    try {
        return std::make_unique<MacVoice>();
    } catch (const SdlError&) {
        return nullptr;
    }
}

} // namespace backstep::app

#endif
