#include "os/large_buffer.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace os {
namespace {

constexpr std::align_val_t huge_page{std::size_t{2} << 20};

} // namespace

void FreeLarge::operator()(void* memory) const {
    ::operator delete(memory, huge_page);
}

std::unique_ptr<void, FreeLarge> allocate_large(std::size_t bytes) {
    std::unique_ptr<void, FreeLarge> memory(::operator new(bytes, huge_page));
#ifdef __linux__
    madvise(memory.get(), bytes, MADV_HUGEPAGE);
#endif
    std::memset(memory.get(), 0, bytes);
    return memory;
}

} // namespace os
