#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace os {

// Plays a WAV file to its end through the system's own player. False if nothing could play it.
bool play_on_system_player(const std::string& wav, const std::atomic<bool>& stop);

// Plays sounds one at a time on a thread of its own. While one plays, only the latest other waits.
class Speaker {
public:
    using Player = std::function<bool(const std::string& wav, const std::atomic<bool>& stop)>;
    using Sound = std::function<std::string()>;

    explicit Speaker(Player player = play_on_system_player) : player_(std::move(player)) {}
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    // The sound is synthesised on the speaker's thread.
    void play(Sound sound);

    [[nodiscard]] bool busy() const { return busy_; }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    void serve();

    Player player_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Sound waiting_;
    std::atomic<bool> busy_ = false;
    std::atomic<bool> failed_ = false;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

} // namespace os
