#pragma once

#include "os/files.h"

#include <cstdio>

// What files.cpp needs from each platform.
namespace os::native {

enum class Access : std::uint8_t { read, write, update };

// Null on failure, with the cause in errno.
std::FILE* open_stream(const Path& path, Access access);

bool flush_to_disk(std::FILE* stream);
int process_id();
bool is_running(int process);

} // namespace os::native
