// SAPI 5.
#ifdef _WIN32

#include "app/platform/voice.hpp"
#include "os/paths.hpp"

#include <cwchar>
#include <utility>

#include <windows.h>
// These need windows.h first.
#include <sapi.h>
#include <wrl/client.h>

namespace backstep::app {
namespace {

using Microsoft::WRL::ComPtr;

class ComInUse {
public:
    ComInUse() = default;
    ~ComInUse() {
        if (is_started_) {
            CoUninitialize();
        }
    }
    ComInUse(const ComInUse&) = delete;
    ComInUse& operator=(const ComInUse&) = delete;

private:
    bool is_started_ = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
};

template <typename Interface>
ComPtr<Interface> create_object(const CLSID& kind) {
    ComPtr<Interface> object;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, __uuidof(Interface),
                     reinterpret_cast<void**>(object.GetAddressOf()));
    return object;
}

/// Null if no voice for that language is installed.
ComPtr<ISpObjectToken> voice_for(const std::string& language) {
    std::wstring wanted(32, L'\0');
    std::swprintf(wanted.data(), wanted.size(), L"Language=%lX",
                  LocaleNameToLCID(os::to_path(language).c_str(), 0));
    const auto category = create_object<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
    ComPtr<IEnumSpObjectTokens> voices;
    ComPtr<ISpObjectToken> first;
    if (category && SUCCEEDED(category->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(category->EnumTokens(wanted.c_str(), nullptr, voices.GetAddressOf()))) {
        voices->Next(1, first.GetAddressOf(), nullptr);
    }
    return first;
}

class WindowsVoice : public Voice {
public:
    [[nodiscard]] bool exists() const { return voice_ != nullptr; }

    bool say(const std::string& words, const std::string& language, Timing timing) override {
        if (std::exchange(language_, language) != language) {
            // Null is the player's own choice of voice, which is kept for English.
            voice_->SetVoice(language == "en" ? nullptr : voice_for(language).Get());
        }
        const DWORD flags =
            SPF_ASYNC | SPF_IS_NOT_XML | (timing == Timing::cutting_off ? SPF_PURGEBEFORESPEAK : 0);
        return SUCCEEDED(
            voice_->Speak(os::to_path(words).c_str(), flags, nullptr)); // a path is UTF-16
    }

private:
    ComInUse com_;
    ComPtr<ISpVoice> voice_ = create_object<ISpVoice>(CLSID_SpVoice);
    std::string language_;
};

} // namespace

std::unique_ptr<Voice> open_system_voice() {
    auto voice = std::make_unique<WindowsVoice>();
    return voice->exists() ? std::move(voice) : nullptr;
}

} // namespace backstep::app

#endif
