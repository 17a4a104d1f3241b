// Two faults in the libraries of MinGW's g++ 12.

#include <emmintrin.h>

#include <codecvt>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

// The library's own works in the x87 unit and rounds twice, which changes the last bit of a trace.
extern "C" double sqrt(double value) {
  return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(value)));
}

// A `path` gives its name out as UTF-8, but takes a `string` in a byte at a time (GCC bug 95048).
// The linker puts this in the place of the `codecvt<wchar_t, char>::do_in` that does so.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
