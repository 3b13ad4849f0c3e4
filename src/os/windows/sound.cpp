#include "os/speaker.h"

#include <windows.h>

#include <mmsystem.h>

namespace os {

bool play_on_system_player(const std::string& wav, const std::atomic<bool>& /*stop*/) {
    return waveOutGetNumDevs() > 0 &&
           PlaySoundA(wav.data(), nullptr, SND_MEMORY | SND_SYNC | SND_NODEFAULT) != 0;
}

} // namespace os
