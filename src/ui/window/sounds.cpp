#include "ui/window/sounds.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace ui {
namespace {

constexpr int sample_rate = 22'050;

struct Note {
    int semitones; // above middle C
    double seconds;
};

std::vector<Note> notes_of(const Sound& sound) {
    if (sound.kind == Sound::Kind::win) return {{12, 0.11}, {16, 0.11}, {19, 0.11}, {24, 0.4}};
    if (sound.kind == Sound::Kind::loss) return {{7, 0.17}, {3, 0.17}, {0, 0.45}};
    // On a pentatonic scale any run of merges is in tune.
    constexpr std::array pentatonic{0, 2, 4, 7, 9};
    const int degree = std::clamp(sound.tile - 2, 0, 19);
    return {{12 * (degree / 5) + pentatonic[degree % 5], 0.09}};
}

void append_little_endian(std::string& bytes, std::int64_t value, int size) {
    for (int byte = 0; byte < size; ++byte)
        bytes += static_cast<char>(value >> (8 * byte) & 0xff);
}

void append_note(std::string& samples, Note note) {
    const double frequency = 261.63 * std::exp2(note.semitones / 12.0);
    const int count = static_cast<int>(note.seconds * sample_rate);
    for (int sample = 0; sample < count; ++sample) {
        const double time = static_cast<double>(sample) / sample_rate;
        const double phase = 2 * std::numbers::pi * frequency * time;
        // A quick rise and a fade to nothing, so that neither end clicks.
        const double envelope = std::min(time / 0.004, 1.0) * std::pow(1 - time / note.seconds, 2);
        append_little_endian(
            samples, std::lround(8'000 * envelope * (std::sin(phase) + 0.2 * std::sin(2 * phase))),
            2);
    }
}

} // namespace

std::string synthesise(const Sound& sound) {
    std::string samples;
    for (const Note note : notes_of(sound))
        append_note(samples, note);

    constexpr int bytes_per_sample = 2;
    std::string wav = "RIFF";
    append_little_endian(wav, 36 + std::ssize(samples), 4);
    wav += "WAVEfmt ";
    append_little_endian(wav, 16, 4); // the size of this chunk
    append_little_endian(wav, 1, 2);  // PCM
    append_little_endian(wav, 1, 2);  // one channel
    append_little_endian(wav, sample_rate, 4);
    append_little_endian(wav, std::int64_t{sample_rate} * bytes_per_sample, 4);
    append_little_endian(wav, bytes_per_sample, 2);
    append_little_endian(wav, 16, 2); // bits a sample
    wav += "data";
    append_little_endian(wav, std::ssize(samples), 4);
    return wav + samples;
}

} // namespace ui
