#pragma once

#include <string>
#include <string_view>

#include <windows.h>

namespace os {

inline std::string narrow(std::wstring_view wide, UINT code_page = CP_UTF8) {
    std::string bytes(3 * wide.size(), '\0');
    bytes.resize(static_cast<std::size_t>(
        WideCharToMultiByte(code_page, 0, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                            static_cast<int>(bytes.size()), nullptr, nullptr)));
    return bytes;
}

inline std::wstring widen(std::string_view bytes, UINT code_page = CP_UTF8) {
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(code_page, 0, bytes.data(), static_cast<int>(bytes.size()), wide.data(),
                            static_cast<int>(wide.size()))));
    return wide;
}

} // namespace os
