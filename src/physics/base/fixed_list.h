#pragma once

#include <algorithm>
#include <span>
#include <type_traits>

namespace jumplab {

// A list that never allocates, and costs nothing to make. Once full, it keeps replacing its last.
template <typename T, std::size_t Capacity>
class FixedList {
 public:
  static_assert(std::is_trivially_copyable_v<T>);

  FixedList() {}  // NOLINT(modernize-use-equals-default): that would zero the items.

  void add(const T& item) {
    size_ = std::min(size_ + 1, Capacity);
    std::construct_at(&items[size_ - 1], item);
  }
  void clear() { size_ = 0; }
  std::span<const T> all() const { return {items, size_}; }

 private:
  union {
    T items[Capacity];  // NOLINT(modernize-avoid-c-arrays)
  };
  std::size_t size_ = 0;
};

}  // namespace jumplab
