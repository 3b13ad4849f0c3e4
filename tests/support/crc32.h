#pragma once

#include <cstdint>
#include <string>

namespace testing {

// The bytes, followed by their CRC-32 in little-endian order.
inline std::string with_crc32(std::string bytes) {
    std::uint32_t crc = UINT32_MAX;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
        const unsigned next = static_cast<unsigned char>(bytes[bit / 8]) >> bit % 8;
        crc = crc >> 1 ^ (((crc ^ next) & 1) != 0 ? 0xedb88320 : 0);
    }
    for (const int shift : {0, 8, 16, 24})
        bytes += static_cast<char>(~crc >> shift);
    return bytes;
}

} // namespace testing
